import { TURN_TICKS } from '../../games/tanks/field.ts';
import type { Position } from '../../games/tanks/position.ts';
import type { TankEvent } from '../../games/tanks/turn.ts';
import type { Painter } from '../painter.ts';
import { drawAdvice } from './arrows.ts';
import { drawMoment, drawStill } from './board.ts';
import { drawHelp } from './help.ts';
import { Stage } from './stage.ts';

export const tanksPainter: Painter<Position, TankEvent> = {
  board(scene) {
    const stage = Stage.field();
    // A review is about the coming turn, so the last one's traces would only be in the way.
    drawStill(stage, scene.advice ? { ...scene, events: [] } : scene);
    if (scene.advice) drawAdvice(stage, scene.view, scene.advice);
    return stage.picture;
  },

  help: drawHelp,

  frame(before, scene, progress, shrink) {
    const stage = Stage.field(shrink);
    if (progress < 1) drawMoment(stage, before, scene, Math.round(progress * TURN_TICKS));
    else drawStill(stage, scene, { looksAhead: false });
    return stage.picture;
  },
};
