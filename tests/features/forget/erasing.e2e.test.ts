import { expect, test } from 'vitest';
import { FORGET, jobTable } from '../../../src/match/sql/jobs.ts';
import { openBot } from '../../e2e/support/bot.ts';

test('while another process is erasing someone, they can begin nothing', async () => {
  const { ann, bob, cat, store } = await openBot({ environment: { SHARD_COUNT: '2', SHARDS: '0' } });
  const lobby = await bob.command('play', { opponent: ann });
  const party = await cat.command('party');
  jobTable(store).add(FORGET, ann.id, 1);
  expect((await ann.command('play')).text).toContain('You are still being erased');
  expect((await ann.tap(lobby, 'Accept')).text).toContain('You are still being erased');
  expect((await ann.tap(party, 'Play')).text).toContain('You are still being erased');
});
