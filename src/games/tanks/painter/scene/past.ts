import { distance, minus, type Point, plus, scaled, TICKS } from '../../physics/geometry.ts';
import { shellAt } from '../../physics/shell.ts';
import { eventsOf, hitsIn, type TankEvent } from '../../rules/turn.ts';
import { pastDot, pastHit } from '../sprites/traces.ts';
import type { BoardCanvas } from './canvas.ts';
import type { Warning } from './warnings.ts';

/** Half a tile and a dot, so that no trace spills onto a threatened tile. */
const CLEARANCE = 580;

/** The last turn in pale grey: tracks, the new shot and hits. The words tell the rest. */
export function drawPast(
  canvas: BoardCanvas,
  events: readonly TankEvent[],
  warnings: readonly Warning[],
): void {
  const isClear = ({ x, y }: Point, margin = CLEARANCE) =>
    warnings.every(({ tile }) => Math.max(Math.abs(tile.x - x), Math.abs(tile.y - y)) >= margin);
  function dots(from: Point, to: Point, radius: number, gap: number): void {
    const span = distance(from, to);
    for (let along = 0; along < span; along += gap) {
      const place = plus(from, scaled(minus(to, from), along, span));
      if (isClear(place)) canvas.put(pastDot(radius), place);
    }
  }
  for (const { path, until } of eventsOf(events, 'drive')) {
    const driven = path.slice(0, Math.floor(until / TICKS) + 1);
    for (const [index, place] of driven.entries()) dots(place, driven[index + 1] ?? place, 3.5, 30);
  }
  for (const { flight } of eventsOf(events, 'shell')) {
    if (flight.start > 0 || flight.fate === 'hit')
      dots(flight.shell.place, shellAt(flight, flight.end), 2.5, 240);
  }
  for (const { closest } of hitsIn(events)) {
    if (isClear(closest.tank, 960)) canvas.put(pastHit(), closest.tank);
  }
}
