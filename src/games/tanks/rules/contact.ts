import type { Contact } from '../../kit/game.ts';
import { TILE, tileName } from '../physics/field.ts';
import { enemyOf, type Position, tankOf } from './position.ts';
import { hitsIn, type TankEvent } from './turn.ts';

const tilesApart = (a: number, b: number) => Math.abs(Math.round(a / TILE) - Math.round(b / TILE));

export const contact: Contact<Position, TankEvent> = {
  nearestEnemies(position) {
    const [first, second] = [tankOf(position, 0).place, tankOf(position, 1).place];
    const apart = tilesApart(first.x, second.x) + tilesApart(first.y, second.y);
    return { tiles: [first, second].map(tileName), apart };
  },

  countHits: (_, events) => hitsIn(events).length,

  hitsIn: (events) =>
    hitsIn(events).map(({ flight: { shell } }) => ({
      seat: enemyOf(shell.owner),
      kind: 'hit',
      by: [shell.owner],
    })),
};
