import type { Contact, Hit } from '../../kit/game.ts';
import { distance, tileName } from '../board/grid.ts';
import type { Event } from '../state/events.ts';
import { enemiesOf, isPlaying, type Position, playerAt } from '../state/position.ts';

export const contact: Contact<Position, Event> = {
  nearestEnemies(position) {
    const pairs = position.players.filter(isPlaying).flatMap(({ seat, tile }) =>
      enemiesOf(position, seat).map((enemy) => ({
        tiles: [tile, enemy.tile].map((each) => tileName(position.grid, each)),
        apart: distance(position.grid, tile, enemy.tile),
      })),
    );
    return pairs.sort((one, other) => one.apart - other.apart)[0] ?? { tiles: [], apart: Infinity };
  },

  countHits(position, events) {
    const teamOf = (seat: number) => playerAt(position, seat).team;
    const victims = events.flatMap((event) =>
      (event.kind === 'hit' ||
        event.kind === 'trap' ||
        (event.kind === 'knockout' && event.cause === 'blast')) &&
      event.by.some((owner) => teamOf(owner) !== teamOf(event.seat))
        ? event.seat
        : [],
    );
    // The last heart is both a hit and a knockout.
    return new Set(victims).size;
  },

  hitsIn: (events) =>
    events.flatMap((event): Hit | never[] => {
      if (event.kind !== 'trap' && event.kind !== 'knockout' && !(event.kind === 'hit' && event.hearts > 0))
        return [];
      return { seat: event.seat, kind: event.kind, by: event.by.filter((owner) => owner !== event.seat) };
    }),
};
