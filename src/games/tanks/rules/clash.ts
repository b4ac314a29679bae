import { at } from '../../../lib/at.ts';
import type { Seat } from '../../kit/game.ts';
import type { Drive } from '../physics/drive.ts';
import { CROWN_POINTS, FIRING_STEP, HIT_POINTS, isOnCrown, SHIELD_TURNS } from '../physics/field.ts';
import { TICKS } from '../physics/geometry.ts';
import { type Flight, fire, fly, shellsLeft, strikeTick } from '../physics/shell.ts';
import { enemyOf, type Position, type Tank, tankOf, willFire } from './position.ts';

/** A turn up to its one random part: a hit tank has its shield, but not yet the place where it comes back. */
export interface Clash {
  readonly position: Position;
  readonly flights: readonly Flight[];
}

/** Whether the tank was hit in the turn that led to this position. */
export const wasHit = (position: Position, seat: Seat): boolean =>
  tankOf(position, seat).shield === SHIELD_TURNS;

/** Plays both drives, given by seat. The real match and the bots' searches both run on this. */
export function clash(before: Position, drives: readonly Drive[]): Clash {
  const { flights, isHit } = exchangeFire(before, drives);
  const endsOnCrown = (seat: Seat) => !isHit(seat) && isOnCrown(before.field, at(drives, seat).end);

  function tankAfter(seat: Seat): Tank {
    const { score, shield, hasResigned } = tankOf(before, seat);
    const holdsCrown = endsOnCrown(seat) && !endsOnCrown(enemyOf(seat));
    return {
      place: at(drives, seat).end,
      score: score + (isHit(enemyOf(seat)) ? HIT_POINTS : 0) + (holdsCrown ? CROWN_POINTS : 0),
      shield: isHit(seat) ? SHIELD_TURNS : Math.max(shield - 1, 0),
      hasResigned,
    };
  }

  const position = {
    rules: before.rules,
    field: before.field,
    turn: before.turn + 1,
    gunner: enemyOf(before.gunner),
    tanks: [tankAfter(0), tankAfter(1)],
    shells: shellsLeft(flights),
  };
  return { position, flights };
}

function exchangeFire(before: Position, drives: readonly Drive[]) {
  const { field, gunner } = before;
  const flights: Flight[] = [];
  // By seat, the first shell to reach the tank. Later ones find only a wreck, and fly on.
  const hitTicks = [Infinity, Infinity];
  const hitBy = [-1, -1];

  function launch(flight: Flight): void {
    const target = enemyOf(flight.shell.owner);
    const tick = tankOf(before, target).shield > 0 ? Infinity : strikeTick(flight, at(drives, target).path);
    if (tick < at(hitTicks, target)) {
      hitTicks[target] = tick;
      hitBy[target] = flights.length;
    }
    flights.push(flight);
  }

  for (const shell of before.shells) launch(fly(field, shell));
  const bothStand = hitTicks.every((tick) => tick > FIRING_STEP * TICKS);
  if (bothStand && willFire(before, gunner))
    launch(fire(field, gunner, at(drives, gunner), at(drives, enemyOf(gunner))));

  hitBy.forEach((index, seat) => {
    if (index < 0) return;
    const { shell, start } = at(flights, index);
    flights[index] = { shell, start, end: at(hitTicks, seat), fate: 'hit' };
  });
  return { flights, isHit: (seat: Seat) => at(hitBy, seat) >= 0 };
}
