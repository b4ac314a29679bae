import { columnOf, rowOf, type Tile } from '../../board/grid.ts';
import type { Event } from '../../state/events.ts';
import { flight, flightPoint, litStick } from '../sprites/dynamite.ts';
import type { Stage } from './stage.ts';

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
