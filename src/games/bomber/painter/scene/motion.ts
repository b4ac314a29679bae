import type { Picture } from '../../../../drawing/kit/picture.ts';
import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import { SPIKES } from '../../board/cell.ts';
import { NOWHERE, type Tile } from '../../board/grid.ts';
import { dangerMap } from '../../stages/danger.ts';
import type { Event } from '../../state/events.ts';
import { cellAt, type Player, type Position } from '../../state/position.ts';
import { blast, bomb } from '../sprites/bombs.ts';
import { spikes, splinters } from '../sprites/scenery.ts';
import { blastedTiles, drawFlashes, drawFlyingSticks, drawKnockouts } from './aftermath.ts';
import { drawScene, type Story } from './board.ts';
import { BoardCanvas, type Place } from './canvas.ts';
import { drawHitMarks, drawImpacts } from './hits.ts';
import { drawBombs, drawCrown, drawCrownRug, drawThings } from './objects.ts';
import { drawHearts, drawPlayers } from './players.ts';

/** The position before a turn, with everyone and everything that moves a `fraction` of the way along. */
export function drawWalks(
  before: Position,
  { events, marks }: Story,
  fraction: number,
  shrink: number,
): Picture {
  const moves = ({ seat }: Player) =>
    events.some((event) => (event.kind === 'walk' || event.kind === 'bump') && event.seat === seat);
  const walkers = before.players.filter(moves);
  const players = before.players.map((player) => (moves(player) ? { ...player, tile: NOWHERE } : player));
  const canvas = new BoardCanvas({ ...before, players }, { shrink });

  const shoves = events.filter((event) => event.kind === 'push' || event.kind === 'kick');
  drawScene(canvas, { events: [], marks }, (tile) => {
    const shove = shoves.find(({ from }) => from === tile);
    return shove ? { from: tile, to: shove.to, fraction } : tile;
  });
  for (const { seat, look, tile } of walkers) {
    const hasDropped = events.some((event) => event.kind === 'drop' && event.seat === seat);
    if (hasDropped && tile !== NOWHERE) canvas.put(bomb(canvas.theme, look, before.rules.fuse, 1), tile);
  }
  const placeOf = ({ seat, tile }: Player) => placeOnWalk(events, seat, tile, fraction);
  drawPlayers(canvas, marks, (walker) => ({ mood: 'calm', place: placeOf(walker) }), walkers);
  drawHearts(canvas, walkers, placeOf);
  drawFlyingSticks(canvas, events, fraction);
  return canvas.picture;
}

/** A bump is half a step there and back again. */
function placeOnWalk(events: readonly Event[], seat: Seat, start: Tile, fraction: number): Place {
  let path = [start];
  let bumpedToward = NOWHERE;
  for (const event of events) {
    if (event.kind === 'walk' && event.seat === seat) path = event.path;
    if (event.kind === 'bump' && event.seat === seat) bumpedToward = event.toward;
  }
  const walked = fraction * (bumpedToward === NOWHERE ? path.length - 1 : path.length);
  const from = at(path, Math.floor(walked));
  const [to, part] = [path[Math.floor(walked) + 1], walked % 1];
  if (to !== undefined) return { from, to, fraction: part };
  return bumpedToward === NOWHERE ? from : { from, to: bumpedToward, fraction: Math.min(part, 1 - part) };
}

/** On the canvas of the position after a turn: its blasts, which are at their fullest when `swell` is 1. */
export function drawBlasts(canvas: BoardCanvas, { events, marks }: Story, swell: number): void {
  const { view, theme } = canvas;
  const danger = dangerMap(view);
  drawCrownRug(canvas);
  drawThings(canvas);
  const blasted = new Map(blastedTiles(view.grid, events));
  for (const [tile, arms] of blasted) canvas.put(blast(theme, swell, ...arms), tile);
  for (const tile of blasted.keys()) if (cellAt(view, tile) & SPIKES) canvas.put(spikes(), tile);
  for (const event of events) if (event.kind === 'crate') canvas.put(splinters(theme), event.tile);
  drawImpacts(canvas, events);
  drawKnockouts(canvas, events, marks);
  drawPlayers(canvas, marks, ({ tile }) => ({ mood: blasted.has(tile) ? 'scared' : 'calm' }));
  drawBombs(canvas, danger.countdowns);
  drawCrown(canvas);
  drawFlashes(canvas, events);
  drawHearts(canvas);
  drawHitMarks(canvas, events);
}
