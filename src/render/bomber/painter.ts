import type { Event } from '../../games/bomber/events.ts';
import type { Position } from '../../games/bomber/position.ts';
import type { Ruleset } from '../../games/bomber/rulesets.ts';
import type { Painter } from '../painter.ts';
import { drawScene } from './board.ts';
import { helpPicture } from './help.ts';
import { drawBlasts, drawWalks } from './motion.ts';
import { Stage } from './stage.ts';

/** Paints Bomber, Classic or Bubbles. */
export function gridPainter(rules: Ruleset): Painter<Position, Event> {
  return {
    board(scene) {
      const stage = new Stage(scene.view);
      drawScene(stage, scene);
      return stage.picture;
    },

    help: () => helpPicture(rules),

    frame(before, { view, events, marks }, progress, shrink) {
      const walksEnd = events.some(({ kind }) => kind === 'blast') ? 0.5 : 1;
      const stage = new Stage(progress < walksEnd ? before : view, { shrink });
      if (progress < walksEnd) drawWalks(stage, events, marks, progress / walksEnd);
      else if (progress < 1) drawBlasts(stage, events, marks, progress < 0.8 ? 1 : 0.6);
      // The walks have just been seen, so they need leave no tracks.
      else drawScene(stage, { marks, events: events.filter(({ kind }) => kind !== 'walk') });
      return stage.picture;
    },
  };
}
