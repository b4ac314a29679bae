import type { Point } from '../../../../drawing/kit/pen.ts';
import { at } from '../../../../lib/at.ts';
import { SPIKES } from '../../board/cell.ts';
import {
  columnOf,
  distance,
  type Grid,
  HEADINGS,
  type Heading,
  neighbour,
  rowOf,
  type Tile,
} from '../../board/grid.ts';
import type { Event } from '../../state/events.ts';
import { cellAt } from '../../state/position.ts';
import { flight, flightPoint, litStick, stickWon } from '../sprites/dynamite.ts';
import { poppedTrap } from '../sprites/players.ts';
import { spikes } from '../sprites/scenery.ts';
import { bump, fallen, footsteps, pointWon, remains, stain } from '../sprites/traces.ts';
import type { BoardCanvas } from './canvas.ts';

/** Each tile that was blasted, with the headings in which its blast goes on. */
export function blastedTiles(grid: Grid, events: readonly Event[]): [Tile, Heading[]][] {
  const crosses = events.flatMap((event) => (event.kind === 'blast' ? [event.tiles] : []));
  const joins = (tile: Tile, heading: Heading) =>
    crosses.some((cross) => cross.includes(tile) && cross.includes(neighbour(grid, tile, heading)));
  return [...new Set(crosses.flat())].map((tile) => [
    tile,
    HEADINGS.filter((heading) => joins(tile, heading)),
  ]);
}

/** The last turn in pale grey, on the floor: blasts, paths, throws, bumps and who fell. */
export function drawPast(canvas: BoardCanvas, events: readonly Event[]): void {
  for (const [tile, arms] of blastedTiles(canvas.view.grid, events)) {
    canvas.put(stain(...arms), tile);
    if (cellAt(canvas.view, tile) & SPIKES) canvas.put(spikes(), tile);
  }
  for (const event of events) {
    if (event.kind === 'hit' && canvas.view.rules.playersReturn)
      canvas.put(canvas.isDistant ? remains(canvas.lookOf(event.seat), '', 1.1) : fallen(), event.tile);
    // A whole crowd's tracks would bury the floor.
    if (canvas.isDistant) continue;
    if (event.kind === 'throw') canvas.put(flight(...offset(canvas, event)), event.from);
    if (event.kind === 'bump') canvas.put(bump(), { from: event.tile, to: event.toward, fraction: 0.5 });
    if (event.kind === 'knockout') canvas.put(fallen(), event.tile);
    if (event.kind === 'kick') drawTrack(canvas, event.from, event.to);
    if (event.kind !== 'walk') continue;
    for (const [step, to] of event.path.slice(1).entries()) drawTrack(canvas, at(event.path, step), to);
  }
}

function drawTrack(canvas: BoardCanvas, from: Tile, to: Tile): void {
  const { grid } = canvas.view;
  const across = Math.sign(columnOf(grid, to) - columnOf(grid, from));
  const down = Math.sign(rowOf(grid, to) - rowOf(grid, from));
  const steps = distance(grid, from, to);
  for (let step = 0; step < steps; step++) {
    canvas.put(footsteps(across, down), { from, to, fraction: step / steps });
  }
}

export function drawKnockouts(canvas: BoardCanvas, events: readonly Event[], marks: readonly string[]): void {
  for (const event of events) {
    if (event.kind !== 'knockout') continue;
    const sprite = (scale: number) => remains(canvas.lookOf(event.seat), at(marks, event.seat), scale);
    // Whoever bursts a bubble stands where it was, unless they walk on.
    const isCovered = canvas.view.players.some(({ tile }) => tile === event.tile);
    if (event.cause === 'burst' && isCovered) canvas.put(sprite(0.7), event.tile, 30, 20);
    else canvas.put(sprite(1), event.tile);
  }
}

/** Where the crown's point is shown, from the middle of its tile. */
export const CROWN_POINT: Point = [25, -31];

/** Escapes and points, over everything else: for replays and help, never a board to play on. */
export function drawFlashes(canvas: BoardCanvas, events: readonly Event[]): void {
  for (const event of events) {
    if (event.kind === 'needle' || event.kind === 'rescue') canvas.put(poppedTrap(), event.tile);
    if (event.kind === 'crown') canvas.put(pointWon(canvas.lookOf(event.seat)), event.tile, ...CROWN_POINT);
    if (event.kind === 'stick') canvas.put(stickWon(canvas.lookOf(event.seat)), event.tile, 0, -20);
    if (event.kind !== 'crate' || canvas.view.rules.cratePoints === 0) continue;
    for (const [place, seat] of event.seats.entries())
      canvas.put(pointWon(canvas.lookOf(seat)), event.tile, 12 - 24 * (place % 2), place < 2 ? -15 : 0);
  }
}

/** Each stick in the air, spinning, a `fraction` of the way along its arc. */
export function drawFlyingSticks(canvas: BoardCanvas, events: readonly Event[], fraction: number): void {
  for (const event of events) {
    if (event.kind !== 'throw') continue;
    const stick = litStick(Math.round(fraction * 11) % 8, 1.2);
    canvas.put(stick, event.from, ...flightPoint(...offset(canvas, event), fraction));
  }
}

function offset({ view: { grid } }: BoardCanvas, { from, to }: { from: Tile; to: Tile }): [number, number] {
  return [columnOf(grid, to) - columnOf(grid, from), rowOf(grid, to) - rowOf(grid, from)];
}
