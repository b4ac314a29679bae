import { expect, onTestFinished, test, vi } from 'vitest';
import { Sql } from '../../../src/db/sql.ts';
import { PERIODS } from '../../../src/features/leaderboards/index.ts';
import { profileCard } from '../../../src/features/profile/cards.ts';
import { tidyLadders } from '../../../src/features/ratings/standings.ts';
import { FEATURES } from '../../../src/features.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { ann, bob, LADDER } from '../../match/support.ts';
import { openLadder } from './support.ts';

/** The steps in which SQLite would read a whole table or index, for any query that some work asks. */
function scansIn(work) {
  const spies = ['first', 'all', 'column', 'number'].map((method) => vi.spyOn(Sql.prototype, method));
  onTestFinished(() => void spies.map((spy) => spy.mockRestore()));
  work();
  const { database } = spies[0].mock.contexts[0];
  const steps = spies
    .flatMap(({ mock }) => mock.calls)
    .flatMap(([text, values]) => database.prepare(`EXPLAIN QUERY PLAN ${text}`).all(values))
    .map(({ detail }) => detail);
  const subqueries = steps.flatMap((step) => /^(?:CO-ROUTINE|MATERIALIZE) (\S+)/.exec(step)?.[1] ?? []);
  expect(steps.length).toBeGreaterThan(20);
  return steps.filter((step) => step.startsWith('SCAN') && !subqueries.includes(step.split(' ')[1]));
}

test('a profile, a leaderboard and their upkeep read no whole table', () => {
  const { store, beat, table } = openLadder();
  const { ladderId, game } = LADDER;
  const view = {
    store,
    features: FEATURES,
    ladderId,
    game,
    serverId: ladderId,
    ladderIds: [ladderId],
    mayTellOf: () => true,
    say: speak('en'),
  };
  beat(ann, bob);
  const scans = scansIn(() => {
    profileCard(ann.name, [game], { ...view, userId: ann.id, readerId: bob.id });
    for (const period of PERIODS) table(period);
    tidyLadders(store);
  });
  expect(scans).toEqual([]);
});
