import { expect, onTestFinished, test, vi } from 'vitest';
import { postDue } from '../../../src/features/daily-post/posts.ts';
import { dailyPuzzle } from '../../../src/features/puzzle/rules/day.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { until } from '../../e2e/support/until.ts';
import { keysTo, tapOut } from '../puzzle/playing.ts';

const SHARDS = { ids: [0], count: 1 };
const dateOn = (day) => `2027-01-${day}`;
const postsOf = (person) => person.messages.filter(({ text }) => text.includes('Puzzles of'));

async function choose(manager, channels) {
  const pages = await manager.tap(await manager.command('settings'), /^settingsPage/);
  return manager.select(await manager.select(pages, ['dailyPost']), channels, /daily post/);
}

async function openWithPost() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(`${dateOn(10)}T12:00Z`), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const bot = await openBot();
  await choose(bot.ann, [bot.general]);
  return {
    ...bot,
    post: await bot.ann.sees(`Puzzles of ${dateOn(10)}`),
    /** Gives the number of posts that the day has. */
    goTo(day) {
      vi.setSystemTime(Date.parse(`${dateOn(day)}T12:00Z`));
      postDue(bot.store, SHARDS);
      return bot.store.messages.of('dailyPost', Date.parse(dateOn(day)) / 86_400_000).length;
    },
  };
}

const play = (person, board, day, end = 'solved') =>
  tapOut(person, board, keysTo(dailyPuzzle(dateOn(day), 'finish'), end));

test('the post lists this server’s solvers, pings nobody, comes once, and lets go of whoever is forgotten', async () => {
  const { ann, bob, cat, dan, post, goTo, pings, restart, addServer, store } = await openWithPost();
  expect(post).toMatchObject({ isPrivate: false, pictures: [expect.anything()] });
  const board = await bob.tap(post, 'Solve');
  expect([board.isPrivate, board.text]).toEqual([true, expect.stringContaining('Gentle')]);
  expect(board.pictures[0].data).toEqual(post.pictures[0].data);
  await play(bob, board, 10, 'failed');
  await bob.sees('Not this time');
  await bob.tap(board, 'Try again');
  await play(bob, board, 10);
  // Cat opens it here, but solves it elsewhere.
  await cat.tap(post, 'Solve');
  const away = cat.in(addServer('Elsewhere'));
  expect((await play(away, await away.command('puzzle'), 10)).text).toContain('Solved');
  await dan.tap(post, 'Solve');
  expect(post.now.text).toBe(post.text);

  goTo(11);
  const next = await ann.sees(`Puzzles of ${dateOn(11)}`);
  expect(next.text).toContain(`${bob.mention} · Gentle in 2 tries`);
  expect(next.text).toContain('streak: 1 day');
  expect(next.text).not.toMatch(new RegExp(`${cat.id}|${dan.id}`));

  await restart();
  expect(goTo(11)).toBe(1);
  await bob.tap(await bob.command('forget'), /^forget/);
  await until(() => !next.now.text.includes(bob.id));
  expect(store.sql.all('SELECT * FROM dailySolves', {})).toEqual([]);
  expect([postsOf(ann).length, pings]).toEqual([2, []]);
});

test('it goes quiet after a week with no solver, and a solve wakes it', async () => {
  const { ann, goTo } = await openWithPost();
  expect([16, 17, 18].map(goTo)).toEqual([1, 0, 0]);
  await play(ann, await ann.command('puzzle'), 18);
  expect(goTo(19)).toBe(1);
  await ann.sees(/2027-01-19.*Gentle in 1 try/s);
  expect([25, 26].map(goTo)).toEqual([1, 0]);
});

test('today’s post moves with its channel, and none follows once that is cleared', async () => {
  const { ann, world, server, goTo } = await openWithPost();
  const other = world.addChannel(server, 'puzzles');
  await choose(ann, [other]);
  await ann.in(other).sees('Puzzles of');
  await until(() => postsOf(ann).length === 0);
  await choose(ann, []);
  expect(goTo(11)).toBe(0);
});
