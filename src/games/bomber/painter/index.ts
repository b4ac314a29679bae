import type { Painter } from '../../../drawing/painter.ts';
import type { Event } from '../state/events.ts';
import type { Position } from '../state/position.ts';
import type { Ruleset } from '../state/ruleset.ts';
import { helpPicture } from './help/help.ts';
import { forParty } from './party/index.ts';
import { drawScene } from './scene/board.ts';
import { BoardCanvas } from './scene/canvas.ts';
import { isAlarming } from './scene/hits.ts';
import { drawBlasts, drawWalks } from './scene/motion.ts';

/** Paints Bomber, Classic, Bubbles or Party. */
export function gridPainter(rules: Ruleset): Painter<Position, Event> {
  const painter: Painter<Position, Event> = {
    board(scene) {
      const canvas = new BoardCanvas(scene.view);
      drawScene(canvas, scene);
      return canvas.picture;
    },

    help: () => helpPicture(rules),

    frame(before, scene, progress, shrink) {
      const { view, events, marks } = scene;
      const walksEnd = events.some(({ kind }) => kind === 'blast') ? 0.5 : 1;
      if (progress < walksEnd) return drawWalks(before, scene, progress / walksEnd, shrink);
      const canvas = new BoardCanvas(view, { shrink, isAlarmed: progress < 1 && isAlarming(scene) });
      if (progress < 1) drawBlasts(canvas, scene, progress < 0.8 ? 1 : 0.6);
      // The walks have just been seen, so they need leave no tracks.
      else drawScene(canvas, { marks, events: events.filter(({ kind }) => kind !== 'walk') });
      return canvas.picture;
    },
  };
  return rules.id === 'party' ? forParty(painter) : painter;
}
