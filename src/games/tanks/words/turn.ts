import { at } from '../../../lib/at.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Order, Seat } from '../../kit/game.ts';
import { STAY } from '../physics/drive.ts';
import { CROWN_POINTS, HIT_POINTS, TANK_RADIUS, tileName } from '../physics/field.ts';
import { distance } from '../physics/geometry.ts';
import { enemyOf, type Position, status, tankOf, willFire } from '../rules/position.ts';
import { driveOf, oddsOf } from '../rules/prospects.ts';
import { eventsOf, hitsIn, type ShellEvent, type TankEvent } from '../rules/turn.ts';

export function spellOrder(order: Order): Phrase {
  return phrase('tanks.typed', { order: order.replace(' ', '_') });
}

export function describeSeat(view: Position, seat: Seat): Phrase {
  if (status(view).outcome) return phrase('tanks.seat.over', { tile: tileName(tankOf(view, seat).place) });
  const idle = view.gunner === seat ? 'held' : 'empty';
  const isUnderFire = oddsOf(view, seat).some(({ risks }) => risks > 0);
  return phrase('tanks.seat', {
    gun: willFire(view, seat) ? 'loaded' : idle,
    isUnderFire: String(isUnderFire),
    shield: tankOf(view, seat).shield,
  });
}

export function describeOrder(view: Position, seat: Seat, order: Order): Phrase {
  const tile = tileName(driveOf(view, seat, order).end);
  if (order === STAY) return phrase('tanks.receipt.stay', { tile });
  const [first = '', second = ''] = order.split(' ');
  if (first === 'orbit') return phrase('tanks.receipt.orbit', { way: second, tile });
  const way = phrase('tanks.way', { way: [...new Set(order.split(' '))].join('_') });
  return phrase('tanks.receipt.drive', { way, isLong: String(first === second), tile });
}

export function describeEvents(events: readonly TankEvent[]): Phrase[] {
  const hits = hitsIn(events);
  const endings = eventsOf(events, 'decided');
  // A miss does not crowd the news of a hit or of the match's end.
  const tellsMisses = hits.length + endings.length === 0;
  const misses = tellsMisses ? eventsOf(events, 'shell').filter((each) => !hits.includes(each)) : [];
  return [
    ...hits.map((hit) =>
      phrase('tanks.event.hit', { ...sides(hit), tile: tileName(hit.closest.tank), points: HIT_POINTS }),
    ),
    ...eventsOf(events, 'crown').map(({ seats }) =>
      seats.length > 1
        ? phrase('tanks.event.sharedCrown')
        : phrase('tanks.event.crown', { tank: { seat: at(seats, 0) }, points: CROWN_POINTS }),
    ),
    ...eventsOf(events, 'overtime').map(() => phrase('tanks.event.overtime')),
    ...endings.map(({ leader }) => phrase('tanks.event.decided', { leader: { seat: leader } })),
    // A miss told after a return would seem to be at, or from, the new place.
    ...misses.flatMap(describeMiss),
    ...eventsOf(events, 'return').map(({ seat, place }) =>
      phrase('tanks.event.return', { tank: { seat }, tile: tileName(place) }),
    ),
  ];
}

function sides({ flight }: ShellEvent) {
  const { owner } = flight.shell;
  return { gunner: { seat: owner }, target: { seat: enemyOf(owner) } };
}

/** A shell that went by within a tank's width, and is now spent or drawing away. */
export function isNearMiss({ flight, closest, passedShield }: ShellEvent): boolean {
  const wentBy = closest.tick > flight.start && closest.tick < flight.end;
  const gap = distance(closest.shell, closest.tank) - TANK_RADIUS;
  return flight.fate !== 'hit' && !passedShield && wentBy && gap > 0 && gap < 2 * TANK_RADIUS;
}

/** Every new shot is told of; an old shell only if it came close. */
function describeMiss(event: ShellEvent): Phrase[] {
  if (event.passedShield) return [phrase('tanks.event.shielded', sides(event))];
  const { start, fate } = event.flight;
  const isNew = start > 0;
  if (isNearMiss(event))
    return [phrase(isNew ? 'tanks.event.nearMiss' : 'tanks.event.oldNearMiss', sides(event))];
  return isNew ? [phrase('tanks.event.shot', { ...sides(event), fate })] : [];
}
