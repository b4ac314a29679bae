import type { Point } from '../../../../drawing/kit/pen.ts';
import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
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
import { spikes, splinters } from '../sprites/scenery.ts';
import { bump, cloud, footsteps, pointWon, remains, stain } from '../sprites/traces.ts';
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

/** Scorched crosses, splinters and smoke. Warnings are painted over them: what is coming matters more. */
export function drawStains(stage: Stage, events: readonly Event[]): void {
  const { theme, view } = stage;
  const blasted = blastedTiles(view.grid, events);
  for (const [tile, arms] of blasted) stage.put(stain(theme, ...arms), tile);
  for (const [tile] of blasted) {
    const isBroken = events.some((event) => event.kind === 'crate' && event.tile === tile);
    const isCentre = events.some((event) => event.kind === 'blast' && event.tile === tile);
    if (cellAt(view, tile) & SPIKES) stage.put(spikes(), tile);
    else stage.put(isBroken ? splinters(theme) : cloud(theme, isCentre ? 1.15 : 0.6), tile);
  }
}

/** The paths of players and of kicked bombs. */
export function drawTracks(stage: Stage, events: readonly Event[]): void {
  for (const event of events) {
    if (event.kind === 'kick') drawTrack(stage, event.seat, event.from, event.to);
    if (event.kind !== 'walk') continue;
    for (const [step, to] of event.path.slice(1).entries())
      drawTrack(stage, event.seat, at(event.path, step), to);
  }
}

function drawTrack(stage: Stage, seat: Seat, from: Tile, to: Tile): void {
  const { grid } = stage.view;
  const across = Math.sign(columnOf(grid, to) - columnOf(grid, from));
  const down = Math.sign(rowOf(grid, to) - rowOf(grid, from));
  const steps = distance(grid, from, to);
  for (let step = 0; step < steps; step++) {
    stage.put(footsteps(seat, across, down), { from, to, fraction: step / steps });
  }
}

export function drawKnockouts(stage: Stage, events: readonly Event[], marks: readonly string[]): void {
  for (const event of events) {
    if (event.kind !== 'knockout') continue;
    const sprite = (scale: number) => remains(event.seat, at(marks, event.seat), scale);
    // Whoever bursts a bubble stands where it was, unless they walk on.
    const isCovered = stage.view.players.some(({ tile }) => tile === event.tile);
    if (event.cause === 'burst' && isCovered) stage.put(sprite(0.7), event.tile, 30, 20);
    else stage.put(sprite(1), event.tile);
  }
}

/** Where the crown's point is shown, from the middle of its tile. */
export const CROWN_POINT: Point = [25, -31];

/** Bumps, escapes and points, over everything else. */
export function drawFlashes(stage: Stage, events: readonly Event[]): void {
  for (const event of events) {
    if (event.kind === 'bump') drawBump(stage, event.tile, event.toward);
    if (event.kind === 'needle' || event.kind === 'rescue') stage.put(poppedTrap(), event.tile);
    if (event.kind === 'crown') stage.put(pointWon(event.seat), event.tile, ...CROWN_POINT);
    if (event.kind === 'stick') stage.put(stickWon(event.seat), event.tile, 0, -20);
    if (event.kind !== 'crate' || stage.view.rules.cratePoints === 0) continue;
    for (const [place, seat] of event.seats.entries())
      stage.put(pointWon(seat), event.tile, 12 - 24 * (place % 2), place < 2 ? -15 : 0);
  }
}

/** Between the two tiles; to one side where it would hide a player's hearts, or the bomb at their feet. */
function drawBump(stage: Stage, from: Tile, to: Tile): void {
  const { grid, rules } = stage.view;
  const shift = rules.hearts > 1 ? 1 : 0;
  const isAcross = rowOf(grid, from) === rowOf(grid, to);
  stage.put(bump(), { from, to, fraction: 0.5 }, isAcross ? 0 : 26 * shift, isAcross ? -20 * shift : 0);
}

/** The arc of each stick that was thrown. */
export function drawThrows(stage: Stage, events: readonly Event[]): void {
  for (const event of events) {
    if (event.kind === 'throw') stage.put(flight(event.seat, ...offset(stage, event)), event.from);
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
