import { at } from '../../../lib/at.ts';
import { type Phrase, phrase } from '../../../text/phrase.ts';
import { best } from '../../kit/choose.ts';
import type { Critique, Order, Seat } from '../../kit/game.ts';
import { PayoffMatrix } from '../../kit/payoff-matrix.ts';
import { STAY } from '../physics/drive.ts';
import { HIT_POINTS, TILE, tileName } from '../physics/field.ts';
import { length } from '../physics/geometry.ts';
import { wasHit } from '../rules/clash.ts';
import { enemyOf, leadOf, type Position, tankOf, turnsLeft } from '../rules/position.ts';
import {
  countOdds,
  driveOf,
  isCaught,
  isSureHit,
  isSureLoss,
  type Odds,
  oddsOf,
  prospectsOf,
  resultOf,
} from '../rules/prospects.ts';
import { expectedLead, sureLead } from './evaluation.ts';

/** In points. */
const CLEARLY_BETTER = 0.75;
/** In points, against the enemy's best mix of orders: by less, a risk that went wrong is only a wrong guess. */
const NEEDLESS_RISK = 0.5;
const THE_MATCH = 100;
/** A hit that came of a wrong guess is told, but counts for this share of one that came of a needless risk. */
const BAD_LUCK = 0.75;
/** The worth of a place is only an estimate, so a lesser mistake never outranks a hit. */
const MOST_FOR_LESSER = 1.25;
const ROUNDS = 200;

/** One of the seat's orders, in hindsight. */
interface Option extends Odds {
  /** Against what the enemy really did. */
  readonly actual: Position;
  /** The lead to expect against the enemy's best mix. */
  readonly worth: number;
  readonly alwaysWins: boolean;
}

/** Each reason is a fact that the engine bears out, and in which the better order beats the one played. */
export function critique(
  view: Position,
  seat: Seat,
  orders: readonly (Order | undefined)[],
): Critique | undefined {
  const options = optionsOf(view, seat, orders[enemyOf(seat)] ?? STAY);
  const played = options.find(({ drive }) => drive.order === orders[seat]);
  if (!played || isWon(played.actual, seat)) return undefined;

  const winner = options.find(({ alwaysWins }) => alwaysWins);
  if (winner && leadOf(played.actual, seat) <= 0) {
    return { better: winner.drive.order, reason: phrase('tanks.review.missedWin'), cost: THE_MATCH };
  }
  const unhurt = options.filter(({ actual }) => !isCaught(actual, seat));
  if (isCaught(played.actual, seat)) return hitTaken(seat, played, unhurt);
  return sureHitMissed(seat, played, unhurt) ?? lesserMistake(seat, played, unhurt);
}

const isWon = (result: Position, seat: Seat) => turnsLeft(result) === 0 && leadOf(result, seat) > 0;

function optionsOf(view: Position, seat: Seat, replyOrder: Order): Option[] {
  const reply = driveOf(view, enemyOf(seat), replyOrder);
  const prospects = prospectsOf(view, seat);
  const matrix = PayoffMatrix.fromRows(
    prospects.map(({ results }) => results.map((result) => expectedLead(result, seat))),
  );
  matrix.solve(ROUNDS);
  return prospects.map((prospect, row) => ({
    ...countOdds(prospect, seat),
    actual: resultOf(view, seat, prospect.drive, reply),
    worth: at(matrix.mine.earnings, row),
    alwaysWins: prospect.results.every((result) => isWon(result, seat)),
  }));
}

const gainOver = (played: Option, other: Option, seat: Seat) =>
  expectedLead(other.actual, seat) - expectedLead(played.actual, seat);

const scoresMore = (played: Option, seat: Seat) => (other: Option) =>
  sureLead(other.actual, seat) > sureLead(played.actual, seat);

function hitTaken(seat: Seat, played: Option, unhurt: readonly Option[]): Critique | undefined {
  const escapes = unhurt.filter(scoresMore(played, seat));
  if (escapes.length === 0) return undefined;
  const safer = escapes.filter(({ risks }) => risks < played.risks);
  const better = best(safer.length > 0 ? safer : escapes, ({ worth }) => worth);
  const cost = Math.max(gainOver(played, better, seat), HIT_POINTS);
  if (safer.length === 0) {
    const reason = phrase('tanks.review.outguessed');
    return { better: better.drive.order, reason, cost: BAD_LUCK * cost, hitThrough: 'guess' };
  }
  const values = { risks: played.risks, fewer: better.risks, replies: played.replies };
  const reason = phrase(isSureLoss(played) ? 'tanks.review.forced' : 'tanks.review.exposed', values);
  const isNeedless = isSureLoss(played) || better.worth - played.worth >= NEEDLESS_RISK;
  return { better: better.drive.order, reason, cost, hitThrough: isNeedless ? 'mistake' : 'guess' };
}

function sureHitMissed(seat: Seat, played: Option, unhurt: readonly Option[]): Critique | undefined {
  const sure = unhurt.filter(isSureHit).filter(scoresMore(played, seat));
  if (sure.length === 0 || isCaught(played.actual, enemyOf(seat))) return undefined;
  const better = best(sure, ({ worth }) => worth);
  const cost = Math.max(gainOver(played, better, seat), HIT_POINTS);
  return { better: better.drive.order, reason: phrase('tanks.review.sureHit'), cost };
}

/** A better order must beat the enemy's best mix as well as what they did: a wrong guess is no mistake. */
function lesserMistake(seat: Seat, played: Option, unhurt: readonly Option[]): Critique | undefined {
  const gain = (other: Option) => Math.min(other.worth - played.worth, gainOver(played, other, seat));
  const clearlyBetter = unhurt
    // Words and arrows could not tell apart two orders that end on one tile.
    .filter((other) => tileName(other.drive.end) !== tileName(played.drive.end))
    .filter(
      (other) =>
        gain(other) >= CLEARLY_BETTER && sureLead(other.actual, seat) >= sureLead(played.actual, seat),
    )
    .sort((a, b) => gain(b) - gain(a));
  for (const other of clearlyBetter) {
    const reason = advantageOf(seat, played, other);
    if (reason) return { better: other.drive.order, reason, cost: Math.min(gain(other), MOST_FOR_LESSER) };
  }
  return undefined;
}

function advantageOf(seat: Seat, played: Option, other: Option): Phrase | undefined {
  const enemy = enemyOf(seat);
  const hits = ({ actual }: Option) => isCaught(actual, enemy);
  if (hits(other) && !hits(played)) {
    const values = { hits: played.hits, more: other.hits, replies: played.replies };
    return other.hits > played.hits ? phrase('tanks.review.poorShot', values) : undefined;
  }
  const scoresMoreFor = (each: Seat, a: Option, b: Option) =>
    tankOf(a.actual, each).score > tankOf(b.actual, each).score;
  if (!hits(other) && scoresMoreFor(seat, other, played)) return phrase('tanks.review.missedCrown');
  if (scoresMoreFor(enemy, played, other)) return phrase('tanks.review.gaveCrown');
  if (turnsLeft(played.actual) === 0 || turnsLeft(other.actual) === 0) return undefined;

  const hasSafeOrder = ({ actual }: Option) => oddsOf(actual, seat).some(({ risks }) => risks === 0);
  // A hit enemy comes back on a tile that nobody knows yet.
  const isForeseeable = [played, other].every(({ actual }) => !wasHit(actual, enemy));
  if (isForeseeable && hasSafeOrder(other) && !hasSafeOrder(played))
    return phrase('tanks.review.noSafeOrder');
  const isNearer = length(other.drive.end) + TILE / 2 <= length(played.drive.end);
  return isNearer ? phrase('tanks.review.poorPlace') : undefined;
}
