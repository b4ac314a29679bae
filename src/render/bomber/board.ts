import { dangerMap, firstHit } from '../../games/bomber/danger.ts';
import type { Event } from '../../games/bomber/events.ts';
import type { Position } from '../../games/bomber/position.ts';
import type { Scene } from '../painter.ts';
import { drawAdvice } from './advice.ts';
import { drawFlashes, drawKnockouts, drawStains, drawTracks } from './aftermath.ts';
import { drawPlayers } from './players.ts';
import type { Stage } from './stage.ts';
import { drawBombs, drawCrown, drawCrownRug, drawThings } from './things.ts';
import { numberWarnings, paintWarnings } from './warnings.ts';

/** A board at rest, from the floor upwards. */
export function drawScene(
  stage: Stage,
  { events, marks, advice }: Omit<Scene<Position, Event>, 'view'>,
): void {
  const { view } = stage;
  const danger = dangerMap(view);
  drawStains(stage, events);
  paintWarnings(stage, danger);
  drawCrownRug(stage);
  drawTracks(stage, events);
  drawThings(stage);
  drawKnockouts(stage, events, marks);
  drawPlayers(stage, marks, ({ tile, trapped }) => {
    if (trapped || firstHit(danger, tile) === 1) return { mood: 'scared' };
    return { mood: tile === view.crown ? 'happy' : 'calm' };
  });
  drawBombs(stage, danger.countdowns);
  drawCrown(stage);
  drawFlashes(stage, events);
  numberWarnings(stage, danger);
  if (advice) drawAdvice(stage, advice);
}
