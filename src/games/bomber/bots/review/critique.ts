import { at } from '../../../../lib/at.ts';
import { type Phrase, phrase } from '../../../../text/phrase.ts';
import { best } from '../../../kit/choose.ts';
import type { Critique, Order, Seat } from '../../../kit/game.ts';
import { PayoffMatrix } from '../../../kit/payoff-matrix.ts';
import { onlyOrder } from '../../rules/engine.ts';
import { isOver } from '../../rules/outcome.ts';
import { type OrderCode, printOrder } from '../../state/order-code.ts';
import { alone, enemiesOf, isPlaying, type Position, playerAt } from '../../state/position.ts';
import { VICTORY } from '../search/worth.ts';
import { type Harm, Hindsight, OUT, Result, UNHURT } from './hindsight.ts';
import { lesserMistake } from './lesser-mistakes.ts';

/** In points, against the enemy's best mix of orders: by less, a risk that went wrong is only a wrong guess. */
const NEEDLESS_RISK = 1.5;
/** So that the small chance of a knockout does not hide every other difference between two orders. */
const MOST_AT_STAKE = 12;
const ROUNDS = 200;

export type Finding = Omit<Critique, 'better'> & { readonly better: OrderCode };

/** Each reason is a fact that the engine bears out, and in which the better order beats the one played. */
export function critique(
  view: Position,
  seat: Seat,
  orders: readonly (Order | undefined)[],
): Critique | undefined {
  const turn = new Hindsight(view, seat, orders);
  const actual = turn.after(turn.played);
  if (actual.isWon || turn.alternatives.length === 0) return undefined;
  const finding =
    missedWin(turn) ??
    (actual.harmTo(seat) === UNHURT ? (sureHitMissed(turn) ?? lesserMistake(turn)) : hitTaken(turn));
  return finding && { ...finding, better: printOrder(finding.better) };
}

/** On the last turn of a duel, an order that would have won against every reply. */
function missedWin(turn: Hindsight): Finding | undefined {
  const { view, seat, played, alternatives } = turn;
  if (view.players.length > 2 || !isOver(turn.after(played).position)) return undefined;
  const better = alternatives.find((order) => turn.against(order, 1 - seat).every(({ isWon }) => isWon));
  return better === undefined
    ? undefined
    : { better, reason: phrase('critique.missedWin'), cost: 2 * VICTORY };
}

/** The order cost its player dearly, and another would not have. */
function hitTaken(turn: Hindsight): Finding | undefined {
  const { view, seat, played } = turn;
  const actual = turn.after(played);
  const harm = actual.harmTo(seat);
  const milder = turn.alternatives.filter(
    (order) => turn.after(order).harmTo(seat) < harm && turn.after(order).balance > actual.balance,
  );
  const unhurt = milder.filter((order) => turn.after(order).harmTo(seat) === UNHURT);
  const escapes = unhurt.length > 0 ? unhurt : milder;
  if (escapes.length === 0) return undefined;

  // It is the player whose order mattered most, who may be a team-mate.
  const risksOf = (order: OrderCode, other: Seat) =>
    turn.against(order, other).filter((result) => result.harmTo(seat) >= harm).length;
  const others = view.players.filter((player) => player.seat !== seat && isPlaying(player));
  const rival = best(
    others,
    (other) => turn.against(played, other.seat).length - risksOf(played, other.seat),
  ).seat;
  const [risks, replies] = [risksOf(played, rival), turn.against(played, rival).length];

  const earnings = earningsAgainst(turn, rival);
  const safer = escapes.filter((order) => risksOf(order, rival) < risks);
  const better = best(safer.length > 0 ? safer : escapes, earnings);
  const cost = harm === OUT ? VICTORY : turn.after(better).balance - actual.balance;
  const values = { harm: nameOf(view, harm), who: { seat: rival }, risks, replies };

  const isOwnDoing = new Result(alone(view, seat), seat, onlyOrder(view, seat, played)).harmTo(seat) >= harm;
  if (isOwnDoing || risks === replies)
    return { better, reason: phrase('critique.noWayOut', values), cost, hitThrough: 'mistake' };
  if (safer.length === 0 || earnings(better) - earnings(played) < NEEDLESS_RISK)
    return { better, reason: phrase('critique.outguessed', values), cost, hitThrough: 'guess' };
  const reason = phrase('critique.exposed', { ...values, fewer: risksOf(better, rival) });
  return { better, reason, cost, hitThrough: 'mistake' };
}

/** What each of the seat's orders can expect against the rival's best mix, which needs no hindsight. */
function earningsAgainst(turn: Hindsight, rival: Seat): (order: OrderCode) => number {
  const orders = [turn.played, ...turn.alternatives];
  const worths = orders.map((order) => turn.against(order, rival).map((result) => turn.worthOf(result)));
  const all = worths.flat().sort((a, b) => a - b);
  const usual = at(all, all.length >> 1);
  const limit = (worth: number) => Math.max(-MOST_AT_STAKE, Math.min(worth - usual, MOST_AT_STAKE));
  const matrix = PayoffMatrix.fromRows(worths.map((row) => row.map(limit)));
  matrix.solve(ROUNDS);
  return (order) => at(matrix.mine.earnings, orders.indexOf(order));
}

/** An order that would have caught an enemy and left the seat unhurt, whatever that enemy played. */
function sureHitMissed(turn: Hindsight): Finding | undefined {
  const { view, seat, played } = turn;
  const actual = turn.after(played);
  for (const { seat: enemy } of enemiesOf(view, seat)) {
    // One who is left in a bubble may well run out of air anyway.
    if (playerAt(actual.position, enemy).trapped) continue;
    const catches = (result: Result) =>
      result.harmTo(enemy) > actual.harmTo(enemy) && result.harmTo(seat) === UNHURT;
    const better = turn.alternatives
      .filter((order) => catches(turn.after(order)) && turn.after(order).balance > actual.balance)
      .find((order) => turn.against(order, enemy).every(catches));
    if (better === undefined) continue;
    const harm = best(turn.against(better, enemy), (result) => -result.harmTo(enemy)).harmTo(enemy);
    return {
      better,
      reason: phrase('critique.sureHit', { who: { seat: enemy }, harm: nameOf(view, harm) }),
      cost: harm === OUT ? VICTORY : Math.min(turn.after(better).balance - actual.balance, VICTORY / 2),
    };
  }
  return undefined;
}

function nameOf({ rules }: Position, harm: Harm): Phrase {
  if (harm === OUT) return phrase('critique.harm.knockout');
  return phrase(rules.blastsTrap ? 'critique.harm.trap' : 'critique.harm.hit');
}
