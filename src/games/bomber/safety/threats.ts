import type { Seat } from '../../kit/game.ts';
import { SOLID } from '../board/cell.ts';
import type { Tile } from '../board/grid.ts';
import { advanceAlone } from '../rules/engine.ts';
import { destinationOf, legalCodes } from '../rules/legal.ts';
import type { Event } from '../state/events.ts';
import { cellAt, isPlaying, type Position } from '../state/position.ts';

/** Every tile that a blast covers this turn after one order or another of the seat's: a throw, a signal, a kick. */
function reachOf(view: Position, seat: Seat): Set<Tile> {
  const events: Event[] = [];
  for (const code of legalCodes(view, seat)) advanceAlone(view, seat, code, events);
  return new Set(events.flatMap((event) => (event.kind === 'blast' ? event.tiles : [])));
}

/**
 * Where an enemy's choice could hit someone this turn. A `viewer` is shown their enemies' whole reach, and whom else
 * it is open to hit. A board that all share shows it only where a victim could go, or it would cover everything.
 */
export function threatenedTiles(view: Position, viewer?: Seat): Set<Tile> {
  const players = view.players.filter(isPlaying);
  const reaches = players.map(({ seat, team }) => ({ team, tiles: reachOf(view, seat) }));
  const isWatched = players.some(({ seat }) => seat === viewer);
  return new Set(
    players.flatMap(({ seat, team, tile }) => {
      const reach = reaches.flatMap((each) => (each.team === team ? [] : [...each.tiles]));
      if (seat === viewer) return reach.filter((each) => each === tile || !(cellAt(view, each) & SOLID));
      const ends = isWatched ? [tile] : legalCodes(view, seat).map((code) => destinationOf(view, seat, code));
      return reach.filter((each) => ends.includes(each));
    }),
  );
}
