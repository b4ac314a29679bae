import type { Painter } from '../../../drawing/painter.ts';
import { TURN_TICKS } from '../physics/field.ts';
import { type Position, status } from '../rules/position.ts';
import type { TankEvent } from '../rules/turn.ts';
import { drawHelp } from './help.ts';
import { drawBanners } from './scene/aftermath.ts';
import { drawAdvice } from './scene/arrows.ts';
import { drawMoment, drawStill } from './scene/board.ts';
import { Stage } from './scene/stage.ts';
import { drawChoices } from './scene/warnings.ts';

export const tanksPainter: Painter<Position, TankEvent> = {
  board(scene) {
    const { view, advice } = scene;
    const stage = Stage.whole(view);
    // A review is about the coming turn, so the last one's traces would only be in the way.
    drawStill(stage, advice ? { ...scene, events: [] } : scene);
    if (advice) drawAdvice(stage, view, advice);
    else if (status(view).outcome) drawBanners(stage, scene);
    else drawChoices(stage, scene);
    return stage.picture;
  },

  help: drawHelp,

  frame(before, scene, progress, shrink) {
    const stage = Stage.whole(before, shrink);
    if (progress < 1) drawMoment(stage, before, scene, Math.round(progress * TURN_TICKS));
    else drawStill(stage, scene, { looksAhead: false });
    if (progress === 1) drawBanners(stage, scene);
    return stage.picture;
  },
};
