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
import { choicesOf, drawBlastFrames, drawTargets } from './choices.ts';
import { hitsIn } from './hits.ts';
import { drawBombs, drawCrown, drawCrownRug, drawNextCrown, drawThings, type Placing } from './objects.ts';
import { drawHearts, drawPlayers } from './players.ts';
import type { Stage } from './stage.ts';
import { threatenedEnds, threatenedTiles } from './threats.ts';
import { paintWarnings, signWarnings } from './warnings.ts';

/** A scene less its view, which the stage holds. */
export type Story = Omit<Scene<Position, Event>, 'view'>;

/** A board, from the floor upwards. */
export function drawScene(
  stage: Stage,
  { events, marks, advice, viewer, focus }: Story,
  placeOf?: Placing,
): void {
  const { view } = stage;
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
  const isQuiet = outcome || placeOf || stage.isDistant;
  let threatened = new Set<Tile>();
  if (!isQuiet && focus !== undefined) threatened = threatenedEnds(view, danger, focus);
  else if (!isQuiet) threatened = threatenedTiles(view, danger, viewer?.seat);
  const choices = viewer && !outcome ? choicesOf(view, viewer) : undefined;

  // Most hits are on the hill, and the crowd should see them.
  if (stage.isDistant) drawCrownRug(stage);
  drawPast(stage, events);
  // Hatching covers the past by itself.
  for (const tile of threatened) if (!firstHit(danger, tile)) stage.wipe(tile);
  if (!stage.isDistant) drawCrownRug(stage);
  if (!outcome) paintWarnings(stage, danger);
  if (view.rules.hasHill && view.crown !== NOWHERE) stage.put(hillRim(), view.crown);
  drawThings(stage, placeOf);
  if (choices) drawBlastFrames(stage, choices);
  if (outcome) drawKnockouts(stage, events, marks);
  if (focus !== undefined) stage.put(youRing(), playerAt(view, focus).tile);
  drawPlayers(stage, marks, (player) => ({ mood: moodOf(player), hasWon: hasWon(player.seat) }));
  drawBombs(stage, danger.countdowns, placeOf);
  // The crown would hide the skull of whoever fell on it.
  const hasFallen = events.some(
    (event) => event.kind === 'hit' && event.hearts === 0 && event.tile === view.crown,
  );
  if (!outcome || !hasFallen || view.rules.hasHill) drawCrown(stage);
  if (!outcome) drawNextCrown(stage);
  drawHearts(stage);
  if (choices) drawTargets(stage, choices);
  // From afar, signs would be mistaken for players' letters. The bombs still show their numbers.
  if (!outcome && !stage.isDistant) signWarnings(stage, danger, threatened, choices?.targets ?? []);
  if (advice) drawAdvice(stage, advice);
}
