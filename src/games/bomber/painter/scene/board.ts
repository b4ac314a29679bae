import type { Scene } from '../../../../drawing/painter.ts';
import { isWinner } from '../../../../drawing/scoreboard.ts';
import type { Seat } from '../../../kit/game.ts';
import { NOWHERE, type Tile } from '../../board/grid.ts';
import { status } from '../../rules/outcome.ts';
import { dangerMap, firstHit } from '../../stages/danger.ts';
import type { Event } from '../../state/events.ts';
import { isOnHill, type Player, type Position, playerAt } from '../../state/position.ts';
import { type Mood, youRing } from '../sprites/players.ts';
import { hillRim } from '../sprites/scenery.ts';
import { drawAdvice } from './advice.ts';
import { drawKnockouts, drawPast } from './aftermath.ts';
import type { BoardCanvas } from './canvas.ts';
import { choicesOf, drawBlastFrames, drawTargets } from './choices.ts';
import { hitsIn } from './hits.ts';
import { drawBombs, drawCrown, drawCrownRug, drawNextCrown, drawThings, type Placing } from './objects.ts';
import { drawHearts, drawPlayers } from './players.ts';
import { threatenedEnds, threatenedTiles } from './threats.ts';
import { paintWarnings, signWarnings } from './warnings.ts';

/** A scene less its view, which the canvas holds. */
export type Story = Omit<Scene<Position, Event>, 'view'>;

/** A board, from the floor upwards. */
export function drawScene(
  canvas: BoardCanvas,
  { events, marks, advice, viewer, focus }: Story,
  placeOf?: Placing,
): void {
  const { view } = canvas;
  const danger = dangerMap(view);
  // Once the match is over, nothing is about to happen.
  const { outcome } = status(view);
  const hasWon = (seat: Seat) => isWinner(outcome, seat);
  const hits = hitsIn(events);
  const moodOf = ({ seat, tile, trapped }: Player): Mood => {
    if (hasWon(seat)) return 'happy';
    if (hits.some((hit) => hit.seat === seat)) return 'hurt';
    if (outcome || trapped || firstHit(danger, tile) === 1) return 'scared';
    return tile === view.crown || isOnHill(view, tile) ? 'happy' : 'calm';
  };

  // Nobody is choosing while things move.
  const isQuiet = outcome || placeOf || canvas.isDistant;
  let threatened = new Set<Tile>();
  if (!isQuiet && focus !== undefined) threatened = threatenedEnds(view, danger, focus);
  else if (!isQuiet) threatened = threatenedTiles(view, danger, viewer?.seat);
  const choices = viewer && !outcome ? choicesOf(view, viewer) : undefined;

  // Most hits are on the hill, and the crowd should see them.
  if (canvas.isDistant) drawCrownRug(canvas);
  drawPast(canvas, events);
  // Hatching covers the past by itself.
  for (const tile of threatened) if (!firstHit(danger, tile)) canvas.wipe(tile);
  if (!canvas.isDistant) drawCrownRug(canvas);
  if (!outcome) paintWarnings(canvas, danger);
  if (view.rules.hasHill && view.crown !== NOWHERE) canvas.put(hillRim(), view.crown);
  drawThings(canvas, placeOf);
  if (choices) drawBlastFrames(canvas, choices);
  if (outcome) drawKnockouts(canvas, events, marks);
  if (focus !== undefined) canvas.put(youRing(), playerAt(view, focus).tile);
  drawPlayers(canvas, marks, (player) => ({ mood: moodOf(player), hasWon: hasWon(player.seat) }));
  drawBombs(canvas, danger.countdowns, placeOf);
  // The crown would hide the skull of whoever fell on it.
  const hasFallen = events.some(
    (event) => event.kind === 'hit' && event.hearts === 0 && event.tile === view.crown,
  );
  if (!outcome || !hasFallen || view.rules.hasHill) drawCrown(canvas);
  if (!outcome) drawNextCrown(canvas);
  drawHearts(canvas);
  if (choices) drawTargets(canvas, choices);
  // From afar, signs would be mistaken for players' letters. The bombs still show their numbers.
  if (!outcome && !canvas.isDistant) signWarnings(canvas, danger, threatened, choices?.targets ?? []);
  if (advice) drawAdvice(canvas, advice);
}
