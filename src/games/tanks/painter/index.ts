import type { Painter } from '../../../drawing/painter.ts';
import { TURN_TICKS } from '../physics/field.ts';
import { type Position, status } from '../rules/position.ts';
import type { TankEvent } from '../rules/turn.ts';
import { drawHelp } from './help.ts';
import { drawBanners } from './scene/aftermath.ts';
import { drawAdvice } from './scene/arrows.ts';
import { drawMoment, drawStill } from './scene/board.ts';
import { BoardCanvas } from './scene/canvas.ts';
import { drawChoices } from './scene/warnings.ts';

export const tanksPainter: Painter<Position, TankEvent> = {
  board(scene) {
    const { view, advice } = scene;
    const canvas = BoardCanvas.whole(view);
    // A review is about the coming turn, so the last one's traces would only be in the way.
    drawStill(canvas, advice ? { ...scene, events: [] } : scene);
    if (advice) drawAdvice(canvas, view, advice);
    else if (status(view).outcome) drawBanners(canvas, scene);
    else drawChoices(canvas, scene);
    return canvas.picture;
  },

  help: drawHelp,

  frame(before, scene, progress, shrink) {
    const canvas = BoardCanvas.whole(before, shrink);
    if (progress < 1) drawMoment(canvas, before, scene, Math.round(progress * TURN_TICKS));
    else drawStill(canvas, scene, { looksAhead: false });
    if (progress === 1) drawBanners(canvas, scene);
    return canvas.picture;
  },
};
