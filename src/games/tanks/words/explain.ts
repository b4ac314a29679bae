import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Order, Seat } from '../../kit/game.ts';
import { isOnCrown, tileName } from '../physics/field.ts';
import { length } from '../physics/geometry.ts';
import { type Position, tankOf, willFire } from '../rules/position.ts';
import { isSureHit, isSureLoss, type Odds, oddsOf, oddsOfOrder } from '../rules/prospects.ts';

/** What speaks for an order, beside the seat's others. It never says "you", since it may be either player's. */
export function explainOrder(view: Position, seat: Seat, order: Order): Phrase {
  const odds = oddsOfOrder(view, seat, order);
  const all = oddsOf(view, seat);
  const { end } = odds.drive;
  const averageHits = all.reduce((sum, { hits }) => sum + hits, 0) / all.length;
  const isGoodShot = willFire(view, seat) && odds.hits > 0 && odds.hits >= averageHits;
  const isThreatened = all.some(({ risks }) => risks > 0);
  const reasons = [
    ...(isGoodShot ? [describeHits(odds)] : []),
    ...(isThreatened || !isGoodShot ? [describeRisks(view, odds, all)] : []),
  ].reduce((first, second) => phrase('tanks.why.both', { first, second }));

  const isNearer = length(end) < length(tankOf(view, seat).place);
  const offCrown = isNearer ? 'nearer' : 'off';
  return phrase('tanks.why', {
    tile: tileName(end),
    crown: isOnCrown(view.field, end) ? 'on' : offCrown,
    reasons,
  });
}

function describeHits(odds: Odds): Phrase {
  const { hits, replies } = odds;
  return isSureHit(odds) ? phrase('tanks.why.sureHit') : phrase('tanks.why.hits', { hits, replies });
}

function describeRisks(view: Position, odds: Odds, all: readonly Odds[]): Phrase {
  const { risks, replies } = odds;
  if (risks === 0) return phrase('tanks.why.safe');
  const safer = all.filter((other) => other.risks < risks);
  if (isSureLoss(odds)) return phrase(safer.length > 0 ? 'tanks.why.sureLoss' : 'tanks.why.noWayOut');

  const values = { dodges: replies - risks, replies };
  const endsOnCrown = ({ drive }: Odds) => isOnCrown(view.field, drive.end);
  if (safer.length === 0) return phrase('tanks.why.safest', values);
  if (endsOnCrown(odds) && !safer.some(endsOnCrown)) return phrase('tanks.why.safestOnCrown', values);
  return phrase('tanks.why.gamble', values);
}
