import { expect, test } from 'vitest';
import { seasonShown } from '../../../src/features/seasons/seasons.ts';
import { seasonTable } from '../../../src/features/seasons/store.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { settle, times } from '../ratings/support.ts';

test('a champion who is erased keeps the gold, as a former player', async () => {
  const { ann, bob, store, server, general, restart } = await openBot();
  const seats = [bob, ann].map(({ id, user }) => ({ id, name: user.name }));
  const place = { serverId: server.id, channelId: general.id };
  times(3, () => settle(store, seats, [1, 2], { ladderId: server.id, place }));
  seasonTable(store).updateSettings(server.id, { channelId: general.id });
  await bob.tap(await bob.command('forget'), 'forget');
  expect((await ann.command('leaderboard', { period: 'season' })).text).not.toContain('Former player');

  times(3, () => settle(store, seats, [1, 2], { ladderId: server.id, place }));
  await restart(async () =>
    seasonTable(store).setEnd(seasonShown(store, server.id, 'season').id, Date.now()),
  );
  await ann.sees(`Champion: ${bob.mention}`);
  await bob.tap(await bob.command('forget'), 'forget');
  const { text } = await ann.command('leaderboard', { period: 'last-season' });
  expect(text).toMatch(/🥇 Former player.*\+35.*\n`2` Ann/);
});
