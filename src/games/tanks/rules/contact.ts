import type { Contact } from '../../kit/game.ts';
import { TILE, tileName } from '../physics/field.ts';
import { enemyOf, type Position, tankOf } from './position.ts';
import { hitsIn, type TankEvent } from './turn.ts';

const tilesApart = (a: number, b: number) => Math.abs(Math.round(a / TILE) - Math.round(b / TILE));

export const contact: Contact<Position, TankEvent> = {
  enemyDistance(position) {
    const first = tankOf(position, 0).place;
    const second = tankOf(position, 1).place;
    return tilesApart(first.x, second.x) + tilesApart(first.y, second.y);
  },

  meetingTiles: ({ tanks }) => tanks.map(({ place }) => tileName(place)),

  countHits: (_, events) => hitsIn(events).length,

  hitsIn: (events) =>
    hitsIn(events).map(({ flight: { shell } }) => ({
      seat: enemyOf(shell.owner),
      kind: 'hit',
      by: [shell.owner],
    })),
};
