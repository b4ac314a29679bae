import type { Scene } from '../../../../drawing/painter.ts';
import { isWinner } from '../../../../drawing/scoreboard.ts';
import type { Seat } from '../../../kit/game.ts';
import { status } from '../../rules/outcome.ts';
import { dangerMap, firstHit } from '../../safety/danger.ts';
import type { Event } from '../../state/events.ts';
import type { Player, Position } from '../../state/position.ts';
import type { Mood } from '../sprites/players.ts';
import { drawAdvice } from './advice.ts';
import { drawFlashes, drawKnockouts, drawStains, drawThrows, drawTracks } from './aftermath.ts';
import { drawHitMarks, drawImpacts, hitsIn } from './hits.ts';
import { drawBombs, drawCrown, drawCrownRug, drawNextCrown, drawThings, type Placing } from './objects.ts';
import { drawHearts, drawPlayers } from './players.ts';
import type { Stage } from './stage.ts';
import { numberWarnings, paintWarnings } from './warnings.ts';

/** A scene less its view, which the stage holds. */
export type Story = Omit<Scene<Position, Event>, 'view'>;

/** A board, from the floor upwards. */
export function drawScene(
  stage: Stage,
  { events, marks, advice, isUnscored }: Story,
  placeOf?: Placing,
): void {
  const { view } = stage;
  const danger = dangerMap(view);
  // Once the match is over, nothing is about to happen.
  const { outcome } = status(view);
  const hasWon = (seat: Seat) => isWinner(outcome, seat);
  const moodOf = ({ seat, tile, trapped }: Player): Mood => {
    if (hasWon(seat)) return 'happy';
    if (hitsIn(events).some((hit) => hit.seat === seat)) return 'hurt';
    if (outcome || trapped || firstHit(danger, tile) === 1) return 'scared';
    return tile === view.crown ? 'happy' : 'calm';
  };

  drawStains(stage, events);
  drawCrownRug(stage);
  if (!outcome) paintWarnings(stage, danger);
  drawTracks(stage, events);
  drawThings(stage, placeOf);
  drawImpacts(stage, events);
  drawThrows(stage, events);
  drawKnockouts(stage, events, marks);
  drawPlayers(stage, marks, (player) => ({ mood: moodOf(player), hasWon: hasWon(player.seat) }));
  drawBombs(stage, danger.countdowns, placeOf);
  // The crown would hide the skull of whoever fell on it.
  const hasFallen = events.some(
    (event) => event.kind === 'hit' && event.hearts === 0 && event.tile === view.crown,
  );
  if (!hasFallen) drawCrown(stage);
  if (!outcome) drawNextCrown(stage);
  drawFlashes(stage, events);
  drawHearts(stage);
  drawHitMarks(stage, events, isUnscored);
  if (!outcome) numberWarnings(stage, danger);
  if (advice) drawAdvice(stage, advice);
}
