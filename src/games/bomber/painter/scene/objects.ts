import type { Point } from '../../../../drawing/kit/pen.ts';
import { crown } from '../../../../drawing/kit/symbols.ts';
import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import { ANY_ITEM, BOX, type Cell, CRATE, itemIn, RUBBLE, SOLID, SPIKES } from '../../board/cell.ts';
import { NOWHERE, type Tile } from '../../board/grid.ts';
import { cellAt, NEVER, type Position } from '../../state/position.ts';
import { bomb } from '../sprites/bombs.ts';
import { item, packedItem } from '../sprites/items.ts';
import { box, crate, crownRug, hill, nextCrown, nextRug, rubble } from '../sprites/scenery.ts';
import type { BoardCanvas, Place } from './canvas.ts';

/** Where the thing on a tile is at this moment of a replay. */
export type Placing = (tile: Tile) => Place;
const atRest: Placing = (tile) => tile;

/** Not under a crate, which it would make look like a tile to walk on. */
export function drawCrownRug(canvas: BoardCanvas): void {
  const tile = canvas.view.crown;
  if (tile === NOWHERE) return;
  if (canvas.view.rules.hasHill) canvas.put(hill(), tile);
  else if (!(cellAt(canvas.view, tile) & (CRATE | BOX))) canvas.put(crownRug(), tile);
}

/** Crates, boxes, rubble and items. */
export function drawThings(canvas: BoardCanvas, placeOf = atRest): void {
  for (const [tile, cell] of canvas.view.cells.entries()) drawThing(canvas, cell, placeOf(tile));
}

function drawThing(canvas: BoardCanvas, cell: Cell, place: Place): void {
  const { theme, view } = canvas;
  const content = itemIn(cell);
  if (cell & CRATE) canvas.put(crate(theme), place);
  if (cell & BOX) canvas.put(box(), place);
  if (cell & RUBBLE) canvas.put(rubble(), place);
  if (!content) return;
  if (!(cell & SOLID)) canvas.put(item(theme, content, 1), place);
  else if (cell & RUBBLE) canvas.put(item(theme, content, 0.6), place, -10, -10);
  else if (view.rules.openCrates) canvas.put(packedItem(content), place);
}

/** A bomb that someone stands on moves to a corner, so draw these after the players. */
export function drawBombs(canvas: BoardCanvas, countdowns: readonly number[], placeOf = atRest): void {
  const { view, theme } = canvas;
  for (const [index, { tile, owner }] of view.bombs.entries()) {
    const countdown = at(countdowns, index);
    const turns = countdown === NEVER ? 0 : countdown;
    if (isOccupied(canvas.view, tile))
      canvas.put(
        bomb(theme, canvas.lookOf(owner), turns, 0.66),
        tile,
        ...(wearsHearts(view, tile) ? ABOVE_HEARTS : ([14, 12] as const)),
      );
    else canvas.put(bomb(theme, canvas.lookOf(owner), turns, 1), placeOf(tile));
  }
}

/** On its rug, on top of whatever is there, or on the head of whoever holds it. */
export function drawCrown(canvas: BoardCanvas): void {
  const tile = canvas.view.rules.hasHill ? leaderTile(canvas.view) : canvas.view.crown;
  if (tile === NOWHERE) return;
  const cell = cellAt(canvas.view, tile);
  if (canvas.isDistant) canvas.put(crown(1.15), tile, 0, -27);
  else if (isOccupied(canvas.view, tile)) canvas.put(crown(0.75), tile, 0, -27);
  else if (cell & (CRATE | BOX)) canvas.put(crown(0.72), tile, 0, -13);
  else if (cell & (SOLID | ANY_ITEM)) canvas.put(crown(0.6), tile, -11, -17);
  else canvas.put(crown(0.95), tile);
}

/** The seat that has more points than any other. */
export function leaderOf(scores: readonly number[]): Seat | undefined {
  const most = Math.max(1, ...scores);
  const seat = scores.indexOf(most);
  return seat >= 0 && seat === scores.lastIndexOf(most) ? seat : undefined;
}

/** `NOWHERE` if there is none, or they have stepped out. */
const leaderTile = ({ players }: Position): Tile =>
  players[leaderOf(players.map(({ score }) => score)) ?? -1]?.tile ?? NOWHERE;

/** Where the crown jumps at the end of this turn. It shows round whoever or whatever is there. */
export function drawNextCrown(canvas: BoardCanvas): void {
  const { view } = canvas;
  const tile = view.nextCrown;
  if (tile === NOWHERE || tile === view.crown) return;
  canvas.put(nextRug(), tile);
  if (isOccupied(view, tile) || cellAt(view, tile) & SOLID) canvas.put(nextCrown(0.7), tile, 0, -27);
  else canvas.put(nextCrown(0.9), tile);
}

/** Whether a row of hearts takes up the tile's foot. What would go in its corner then goes `ABOVE_HEARTS`. */
export const wearsHearts = (view: Position, tile: Tile): boolean =>
  view.rules.hearts > 1 && isOccupied(view, tile);
export const ABOVE_HEARTS: Point = [20, 4];

const isOccupied = (view: Position, tile: Tile) => view.players.some((player) => player.tile === tile);

/** Whether there is anything or anyone on a tile that a sign in its middle would hide. */
export function isTaken(view: Position, tile: Tile): boolean {
  return (
    (cellAt(view, tile) & (SOLID | ANY_ITEM | SPIKES)) !== 0 ||
    (tile === view.crown && !view.rules.hasHill) ||
    tile === view.nextCrown ||
    isOccupied(view, tile)
  );
}
