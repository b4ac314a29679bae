import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomStream } from '../../../src/games/kit/random.ts';
import { tanks } from '../../../src/games/tanks/index.ts';
import { isOnCrown, tileName } from '../../../src/games/tanks/physics/field.ts';
import { LANGUAGES, speak } from '../../../src/text/catalogue.ts';
import { checkCritique, playOut, tally } from './claims.ts';
import { anySeat, anyTurn, position, SAMPLE_TURNS } from './fixtures.ts';

test('a critique is true of its turn, and tells of every hit that could have been avoided', () => {
  const seen = new Set();
  for (const turn of SAMPLE_TURNS) {
    const { game, before, orders } = turn;
    const seat = before.turn % 3 === 0 ? before.gunner : 1 - before.gunner;
    const actual = (order) => playOut(turn, seat, order, orders[1 - seat]);
    const where = `seat ${seat} of ${orders} in\n${game.print(before)}`;
    const critique = game.critique(before, seat, orders);
    if (!critique) {
      const { isHit, hits, isWon } = actual(orders[seat]);
      const couldEscape = () => game.legalOrders(before, seat).some((order) => !actual(order).isHit);
      expect(isHit && !hits && !isWon && couldEscape(), where).toBe(false);
      continue;
    }
    const { played, better, reason, isTrue } = checkCritique(turn, seat, critique);
    seen.add(reason);
    expect(game.legalOrders(before, seat)).toContain(critique.better);
    expect(isTrue, `${reason}: ${where}`).toBe(true);
    // A review shows only the costliest few, and a hit must be among them.
    if (reason !== 'missedWin')
      expect(critique.cost >= 1.5, where).toBe(played.isHit || reason === 'sureHit');
    expect(better.isHit && reason !== 'missedWin', where).toBe(false);
    for (const language of LANGUAGES)
      expect(speak(language)(critique.reason)).not.toMatch(/you|vous|你|[{}]/);
  }
  expect(seen.size).toBeGreaterThanOrEqual(7);
});

test('a sure win that was thrown away costs the whole match', () => {
  const before = position('0,-2000 score 5', '4000,3000 score 5', { header: 'turn 24 gunner 0' });
  const { better, cost } = tanks.critique(before, 0, ['up', 'stay']);
  const { wins, replies } = tally({ game: tanks, before }, 0, better);
  expect([cost, wins]).toEqual([100, replies]);
});

test('nothing is claimed of the next turn’s dangers while a hit enemy has yet to come back', () => {
  const before = tanks.parse(
    'turn 15 gunner 1\ntank 2220,465 score 4\ntank 333,622 score 8\nshell 0 at 318,58 by -413,-129',
  );
  expect(tanks.critique(before, 1, ['up', 'up right'])?.reason.key).not.toBe('tanks.review.noSafeOrder');
});

const MERITS = {
  sureHit: ({ own }) => own.shots === own.replies,
  hits: ({ own, all, hits }) =>
    own.shots === hits && hits * all.length >= all.reduce((sum, { shots }) => sum + shots, 0),
  safe: ({ own }) => own.risks === 0,
  safest: ({ own, all, dodges }) =>
    own.replies - own.risks === dodges && all.every(({ risks }) => risks >= own.risks),
  safestOnCrown: ({ own, all, dodges, field }) =>
    own.replies - own.risks === dodges &&
    all.every(({ risks, end }) => risks >= own.risks || !isOnCrown(field, end)),
  gamble: ({ own, dodges }) => own.replies - own.risks === dodges && dodges > 0,
  noWayOut: ({ all }) => all.every(({ risks, replies }) => risks === replies),
  // The one warning: a hint may need it only for a trade of hits.
  sureLoss: ({ own }) => own.risks === own.replies && own.shots > 0,
};

test('what is said for a hint is true, and speaks for it', () => {
  fc.assert(
    fc.property(anyTurn, anySeat, (turn, seat) => {
      const { game, before } = turn;
      const order = game.chooseOrder('expert', before, seat, randomStream('hint'), 1);
      const own = tally(turn, seat, order);
      const all = game.legalOrders(before, seat).map((each) => tally(turn, seat, each));
      const { tile, crown, reasons } = game.explainOrder(before, seat, order).values;
      expect([tile, crown === 'on']).toEqual([tileName(own.end), isOnCrown(before.field, own.end)]);
      for (const { key, values } of reasons.key === 'tanks.why.both'
        ? Object.values(reasons.values)
        : [reasons]) {
        expect(MERITS[key.replace('tanks.why.', '')]({ ...values, own, all, field: before.field }), key).toBe(
          true,
        );
      }
    }),
    { numRuns: 50 },
  );
});
