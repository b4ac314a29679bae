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
import type { Stage } from './stage.ts';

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
export function drawPast(stage: Stage, events: readonly Event[]): void {
  for (const [tile, arms] of blastedTiles(stage.view.grid, events)) {
    stage.put(stain(...arms), tile);
    if (cellAt(stage.view, tile) & SPIKES) stage.put(spikes(), tile);
  }
  for (const event of events) {
    if (event.kind === 'hit' && stage.view.rules.playersReturn)
      stage.put(stage.isDistant ? remains(stage.lookOf(event.seat), '', 1.1) : fallen(), event.tile);
    // A whole crowd's tracks would bury the floor.
    if (stage.isDistant) continue;
    if (event.kind === 'throw') stage.put(flight(...offset(stage, event)), event.from);
    if (event.kind === 'bump') stage.put(bump(), { from: event.tile, to: event.toward, fraction: 0.5 });
    if (event.kind === 'knockout') stage.put(fallen(), event.tile);
    if (event.kind === 'kick') drawTrack(stage, event.from, event.to);
    if (event.kind !== 'walk') continue;
    for (const [step, to] of event.path.slice(1).entries()) drawTrack(stage, at(event.path, step), to);
  }
}

function drawTrack(stage: Stage, from: Tile, to: Tile): void {
  const { grid } = stage.view;
  const across = Math.sign(columnOf(grid, to) - columnOf(grid, from));
  const down = Math.sign(rowOf(grid, to) - rowOf(grid, from));
  const steps = distance(grid, from, to);
  for (let step = 0; step < steps; step++) {
    stage.put(footsteps(across, down), { from, to, fraction: step / steps });
  }
}

export function drawKnockouts(stage: Stage, events: readonly Event[], marks: readonly string[]): void {
  for (const event of events) {
    if (event.kind !== 'knockout') continue;
    const sprite = (scale: number) => remains(stage.lookOf(event.seat), at(marks, event.seat), scale);
    // Whoever bursts a bubble stands where it was, unless they walk on.
    const isCovered = stage.view.players.some(({ tile }) => tile === event.tile);
    if (event.cause === 'burst' && isCovered) stage.put(sprite(0.7), event.tile, 30, 20);
    else stage.put(sprite(1), event.tile);
  }
}

/** Where the crown's point is shown, from the middle of its tile. */
export const CROWN_POINT: Point = [25, -31];

/** Escapes and points, over everything else: for replays and help, never a board to play on. */
export function drawFlashes(stage: Stage, events: readonly Event[]): void {
  for (const event of events) {
    if (event.kind === 'needle' || event.kind === 'rescue') stage.put(poppedTrap(), event.tile);
    if (event.kind === 'crown') stage.put(pointWon(stage.lookOf(event.seat)), event.tile, ...CROWN_POINT);
    if (event.kind === 'stick') stage.put(stickWon(stage.lookOf(event.seat)), event.tile, 0, -20);
    if (event.kind !== 'crate' || stage.view.rules.cratePoints === 0) continue;
    for (const [place, seat] of event.seats.entries())
      stage.put(pointWon(stage.lookOf(seat)), event.tile, 12 - 24 * (place % 2), place < 2 ? -15 : 0);
  }
}

/** Each stick in the air, spinning, a `fraction` of the way along its arc. */
export function drawFlyingSticks(stage: Stage, events: readonly Event[], fraction: number): void {
  for (const event of events) {
    if (event.kind !== 'throw') continue;
    const stick = litStick(Math.round(fraction * 11) % 8, 1.2);
    stage.put(stick, event.from, ...flightPoint(...offset(stage, event), fraction));
  }
}

function offset({ view: { grid } }: Stage, { from, to }: { from: Tile; to: Tile }): [number, number] {
  return [columnOf(grid, to) - columnOf(grid, from), rowOf(grid, to) - rowOf(grid, from)];
}
