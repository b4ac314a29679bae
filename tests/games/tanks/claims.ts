import { isOnCrown } from '../../../src/games/tanks/physics/field.ts';
import { length } from '../../../src/games/tanks/physics/geometry.ts';

// Every claim is checked by playing turns with `step`, and not with the searches that made it.

export function playOut({ game, before }, seat, order, reply) {
  const { position: after, events } = game.step(before, seat ? [reply, order] : [order, reply], 'seed');
  const { outcome, scores } = game.status(after);
  const struck = (events, victim) =>
    events.some(({ flight }) => flight?.fate === 'hit' && flight.shell.owner !== victim);
  // With both guns silenced, only the shells in the air can hit.
  const cannotDodge = (victim) => {
    const calm = {
      ...after,
      gunner: victim,
      tanks: after.tanks.with(1 - victim, { ...after.tanks[1 - victim], shield: 2 }),
    };
    const dodges = (dodge) =>
      !struck(game.step(calm, victim ? ['stay', dodge] : [dodge, 'stay'], 'seed').events, victim);
    return !outcome && after.shells.length > 0 && !game.legalOrders(after, victim).some(dodges);
  };
  const caught = (victim) => struck(events, victim) || cannotDodge(victim);
  return {
    after,
    end: events[seat].path.at(-1),
    isHit: caught(seat),
    hits: caught(1 - seat),
    isWon: outcome?.ranks[1 - seat] === 2,
    own: scores[seat],
    theirs: scores[1 - seat],
  };
}

/** An order against every reply. */
export function tally(turn, seat, order) {
  const results = turn.game
    .legalOrders(turn.before, 1 - seat)
    .map((reply) => playOut(turn, seat, order, reply));
  const count = (fact) => results.filter((result) => result[fact]).length;
  return {
    end: results[0].end,
    replies: results.length,
    risks: count('isHit'),
    shots: count('hits'),
    wins: count('isWon'),
  };
}

const hasSafeOrder = ({ game }, before, seat) =>
  game.legalOrders(before, seat).some((order) => tally({ game, before }, seat, order).risks === 0);

const REASONS = {
  missedWin: ({ played, better }) => better.wins === better.replies && !played.isWon,
  forced: ({ played }) => played.risks === played.replies,
  exposed: ({ played, better, risks, fewer }) =>
    played.isHit && played.risks === risks && better.risks === fewer && fewer < risks,
  outguessed: ({ played }) => played.isHit && played.risks < played.replies,
  sureHit: ({ played, better }) => better.shots === better.replies && !played.hits,
  poorShot: ({ played, better, hits, more }) =>
    better.hits && !played.hits && played.shots === hits && better.shots === more && more > hits,
  missedCrown: ({ played, better, field }) => isOnCrown(field, better.end) && better.own === played.own + 1,
  gaveCrown: ({ played, better }) => played.theirs === better.theirs + 1,
  noSafeOrder: ({ played, better, turn, seat }) =>
    hasSafeOrder(turn, better.after, seat) && !hasSafeOrder(turn, played.after, seat),
  poorPlace: ({ played, better }) =>
    length(better.end) < length(played.end) && better.own - better.theirs >= played.own - played.theirs,
};

/** What the order played and the better one come to, and whether the critique's reason is true of them. */
export function checkCritique(turn, seat, { better: betterOrder, reason: { key, values } }) {
  const { before, orders } = turn;
  const [played, better] = [orders[seat], betterOrder].map((order) => ({
    ...tally(turn, seat, order),
    ...playOut(turn, seat, order, orders[1 - seat]),
  }));
  const reason = key.replace('tanks.review.', '');
  const isTrue = REASONS[reason]({ ...values, played, better, turn, seat, field: before.field });
  return { played, better, reason, isTrue };
}
