import { at } from '../../at.ts';
import type { Event } from '../../games/bomber/events.ts';
import { columnOf, distance, rowOf, type Tile } from '../../games/bomber/grid.ts';
import type { Seat } from '../../games/game.ts';
import { poppedTrap } from './sprites/players.ts';
import { stain } from './sprites/scenery.ts';
import { bump, footsteps, pointWon, remains } from './sprites/traces.ts';
import type { Stage } from './stage.ts';

/** Soot where the blasts were. Warnings are painted over it: what is coming matters more. */
export function drawStains(stage: Stage, events: readonly Event[]): void {
  const tiles = events.flatMap((event) => (event.kind === 'blast' ? event.tiles : []));
  for (const tile of new Set(tiles)) stage.put(stain(stage.theme), tile);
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
    // Whoever bursts a bubble stands where it was.
    if (event.cause === 'burst') stage.put(sprite(0.7), event.tile, 30, 20);
    else stage.put(sprite(1), event.tile);
  }
}

/** Bumps, escapes and points, over everything else. */
export function drawFlashes(stage: Stage, events: readonly Event[]): void {
  for (const event of events) {
    if (event.kind === 'bump') stage.put(bump(), { from: event.tile, to: event.toward, fraction: 0.5 });
    if (event.kind === 'needle' || event.kind === 'rescue') stage.put(poppedTrap(), event.tile);
    if (event.kind === 'crown') stage.put(pointWon(event.seat), event.tile, 25, -31);
    if (event.kind !== 'crate') continue;
    for (const [place, seat] of event.seats.entries())
      stage.put(pointWon(seat), event.tile, 12 - 24 * (place % 2), place < 2 ? -15 : 0);
  }
}
