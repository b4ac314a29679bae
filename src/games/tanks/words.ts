import { at } from '../../at.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import type { Order, Seat } from '../game.ts';
import { STAY } from './drive.ts';
import { CROWN_POINTS, HIT_POINTS, isOnCrown, TANK_RADIUS, tileName } from './field.ts';
import { distance, length } from './geometry.ts';
import { enemyOf, type Position, status, tankOf, willFire } from './position.ts';
import { driveOf, isSureHit, isSureLoss, type Odds, oddsOf, oddsOfOrder } from './prospects.ts';
import { eventsOf, type ShellEvent, type TankEvent } from './turn.ts';

export function spellOrder(order: Order): Phrase {
  return phrase('tanks.typed', { order: order.replace(' ', '_') });
}

export function describeSeat(view: Position, seat: Seat): Phrase {
  if (status(view).outcome) return phrase('tanks.seat.over', { tile: tileName(tankOf(view, seat).place) });
  const idle = view.gunner === seat ? 'held' : 'empty';
  const gun = willFire(view, seat) ? 'loaded' : idle;
  return phrase('tanks.seat', { gun, shield: tankOf(view, seat).shield });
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
  const shells = eventsOf(events, 'shell');
  return [
    ...shells
      .filter(({ flight }) => flight.fate === 'hit')
      .map((hit) => phrase('tanks.event.hit', { ...sides(hit), points: HIT_POINTS })),
    ...eventsOf(events, 'crown').map(({ seats }) =>
      seats.length > 1
        ? phrase('tanks.event.sharedCrown')
        : phrase('tanks.event.crown', { tank: { seat: at(seats, 0) }, points: CROWN_POINTS }),
    ),
    ...eventsOf(events, 'overtime').map(() => phrase('tanks.event.overtime')),
    // A miss told after a return would seem to be at, or from, the new place.
    ...shells.filter(({ flight }) => flight.fate !== 'hit').flatMap(describeMiss),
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

/** It never says "you", since a review gives it for either player. */
export function explainOrder(view: Position, seat: Seat, order: Order): Phrase {
  const odds = oddsOfOrder(view, seat, order);
  const { end } = odds.drive;
  const isThreatened = oddsOf(view, seat).some(({ risks }) => risks > 0);
  const isNearer = length(end) < length(tankOf(view, seat).place);
  const canHit = odds.hits > 0 && willFire(view, seat);
  const reasons = [
    ...(canHit ? [describeHits(odds)] : []),
    ...(isThreatened || !canHit ? [describeRisks(odds)] : []),
  ].reduce((first, second) => phrase('tanks.why.both', { first, second }));
  return phrase('tanks.why', {
    tile: tileName(end),
    crown: isOnCrown(end) ? 'on' : isNearer ? 'nearer' : 'off',
    reasons,
  });
}

function describeHits(odds: Odds): Phrase {
  const { hits, replies } = odds;
  return isSureHit(odds) ? phrase('tanks.why.sureHit') : phrase('tanks.why.hits', { hits, replies });
}

function describeRisks(odds: Odds): Phrase {
  const { risks, replies } = odds;
  return isSureLoss(odds) ? phrase('tanks.why.sureLoss') : phrase('tanks.why.risks', { risks, replies });
}
