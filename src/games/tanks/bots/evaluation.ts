import { at } from '../../../lib/at.ts';
import type { Seat } from '../../kit/game.ts';
import { HIT_POINTS, TILE } from '../physics/field.ts';
import { distance, length, type Point } from '../physics/geometry.ts';
import { isCovered } from '../physics/shell.ts';
import { wasHit } from '../rules/clash.ts';
import { canEscape } from '../rules/escape.ts';
import { enemyOf, leadOf, type Position, SEATS, tankOf, turnsLeft } from '../rules/position.ts';
import { WEIGHTS } from './weights.ts';

export type Curve = keyof typeof WEIGHTS;
export type Weights = Readonly<Record<Curve, readonly number[]>>;

/** A curve has a weight at every half tile of distance, and runs straight between them. */
export const KNOT_SPACING = TILE / 2;

/** The curves are for a crown of this size. On a larger one, a tank counts as that much nearer the centre. */
const LEARNT_CROWN_RADIUS = 1200;

/** The curves that describe a position, each with the distance at which to read it. */
export function readings(position: Position): [Curve, number][] {
  const gunner = tankOf(position, position.gunner).place;
  const { place: target, shield } = tankOf(position, enemyOf(position.gunner));
  const toCentre = (place: Point) =>
    Math.max(0, length(place) - position.field.crownRadius + LEARNT_CROWN_RADIUS);
  // A tank that was just hit could come back anywhere, so only the other's place says anything.
  const gunnerReturns = wasHit(position, position.gunner);
  const targetReturns = wasHit(position, enemyOf(position.gunner));
  if (gunnerReturns && targetReturns) return [];
  if (gunnerReturns) return [['loneTargetToCentre', toCentre(target)]];
  if (targetReturns) return [['loneGunnerToCentre', toCentre(gunner)]];

  const apart = distance(gunner, target);
  if (shield > 0) {
    return [
      ['idleGunnerToCentre', toCentre(gunner)],
      ['shieldedTargetToCentre', toCentre(target)],
      ['apartWhileShielded', apart],
    ];
  }
  return [
    ['gunnerToCentre', toCentre(gunner)],
    ['targetToCentre', toCentre(target)],
    [isCovered(position.field, gunner, target) ? 'apartBehindRock' : 'apartInTheOpen', apart],
  ];
}

/** The points that the gunner can expect to gain on the target from here on, shells in the air aside. */
export function placeWorth(position: Position, weights: Weights): number {
  let sum = 0;
  for (const [name, reading] of readings(position)) {
    const curve = weights[name];
    const along = Math.min(reading / KNOT_SPACING, curve.length - 1);
    const knot = Math.min(Math.floor(along), curve.length - 2);
    sum += at(curve, knot) * (knot + 1 - along) + at(curve, knot + 1) * (along - knot);
  }
  return sum;
}

/** The seat's lead once the shells that cannot be dodged have landed. */
export function sureLead(position: Position, seat: Seat): number {
  let lead = leadOf(position, seat);
  for (const each of SEATS) {
    if (!wasHit(position, each) && !canEscape(position, each))
      lead += each === seat ? -HIT_POINTS : HIT_POINTS;
  }
  return lead;
}

/** The lead that the seat can expect to end with. */
export function expectedLead(position: Position, seat: Seat, weights: Weights = WEIGHTS): number {
  const ahead = turnsLeft(position) > 0 ? placeWorth(position, weights) : 0;
  return sureLead(position, seat) + (seat === position.gunner ? ahead : -ahead);
}
