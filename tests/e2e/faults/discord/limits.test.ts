import { expect, test } from 'vitest';
import { HOUR } from '../../../../src/lib/durations.ts';
import { isOver, startDuel, turnOf } from '../../playing.ts';
import { openBot } from '../../support/bot.ts';
import { until } from '../../support/until.ts';

const STAY = '🧍';

const refused = ({ traffic }) => traffic.requests(({ status }) => status === 429);

async function startFour(bot) {
  const { ann, bob, cat, dan } = bot;
  const lobby = await ann.command('play', { humans: 4 });
  for (const person of [bob, cat, dan]) await person.tap(lobby, 'Join');
  const thread = await until(() => bot.threads()[0]);
  const people = [ann, bob, cat, dan].map((person) => person.in(thread));
  return { people, board: await people[0].sees((seen) => turnOf(seen) === 1) };
}

/** Leaves each tap's change time to be sent alone, so that none merges with the next by luck. */
async function playTurn(people, board) {
  const turn = turnOf(board.now);
  for (const person of people) {
    const receipt = await person.tap(board, STAY);
    expect(receipt).toMatchObject({ isPrivate: true, text: expect.stringContaining(`Turn ${turn}`) });
    await person.command('help');
  }
  await until(() => turnOf(board.now) === turn + 1, undefined, 2500);
}

test('four people get a receipt for every tap, with no follow-up', async () => {
  const bot = await openBot();
  const { people, board } = await startFour(bot);
  for (let turn = 1; turn <= 9; turn++) await playTurn(people, board);
  expect(bot.traffic.requests('followUp')).toEqual([]);
});

test('ticks leave room for new turns under a channel’s limit on edits', async () => {
  const bot = await openBot({ rateLimits: true });
  const { people, board } = await startFour(bot);
  await playTurn(people, board);
  await playTurn(people, board);
  expect(refused(bot)).toEqual([]);
});

test('a board over an hour old is edited within the limit for such messages', async () => {
  const bot = await openBot();
  const { people, board } = await startFour(bot);
  bot.advanceClock(2 * HOUR);
  await playTurn(people, board);
  expect(refused(bot)).toEqual([]);
});

test('a tap on a private pad’s past turn needs no follow-up', async () => {
  const bot = await openBot();
  const board = await startDuel(bot);
  const [ann, bob] = [bot.ann, bot.bob].map((person) => person.in(board.channel));
  const pad = await ann.tap(board, '☰');
  await bob.tap(board, STAY);
  await ann.tap(pad, STAY);
  await until(() => turnOf(pad.now) === 2);
  expect((await ann.tapAsSeen(pad, STAY)).answeredBy).toBe('reply');
  expect(bot.traffic.requests('followUp')).toEqual([]);
});

test('joining a tournament needs no follow-up, and its card catches up', async () => {
  const { ann, bob, traffic } = await openBot();
  const card = await ann.command('tournament create', { format: 'knockout' });
  expect((await bob.tap(card, 'Join')).isPrivate).toBe(true);
  await until(() => card.now.text.includes('Bob'));
  expect(traffic.requests('followUp')).toEqual([]);
});

test('a long 429 on a first answer is not slept through, so the board still shows the turn', async () => {
  const { ann, traffic } = await openBot();
  const board = await ann.type('/play easy');
  traffic.rateLimit('callback', 5);
  ann.tap(board, STAY).catch(() => {});
  await until(() => turnOf(board.now) === 2, undefined, 2500);
});

test('a user install without Attach Files plays in words', async () => {
  const { ann, world, addServerWithoutBot } = await openBot();
  const channel = addServerWithoutBot('Abroad');
  world.denyBot(channel, ['AttachFiles']);
  ann.user.installedApp = true;
  const guest = ann.in(channel);
  const board = await guest.type('/play easy');
  expect([turnOf(board), board.pictures]).toEqual([1, []]);
  await guest.type('/move stay');
  await until(() => turnOf(board.now) === 2);
  expect(turnOf(await guest.tap(board, STAY))).toBe(3);
  expect((await guest.command('help')).text).toContain('Tap an arrow');
});

test('direct messages that are opened too fast are not called our bug', async () => {
  const { ann, traffic } = await openBot();
  const card = await ann.command('reminders');
  traffic.fail('openDirect', 40003);
  await ann.tap(card, /^reminders/);
  await ann.sees('Try again in a few minutes');
  await ann.tap(card, /^reminders/);
  await ann.sees('**on**');
});

test('a rematch can be had from the channel once its thread is archived', async () => {
  const bot = await openBot();
  const { ann, bob, world } = bot;
  const { channel } = await startDuel(bot);
  await bob.in(channel).resign();
  const result = await ann.in(channel).sees(isOver);
  world.updateThread(channel, { archived: true });
  await expect(ann.tap(result, 'Rematch')).rejects.toThrow('failed');
  const starter = await ann.sees(isOver);
  await bob.tap(await ann.tap(starter, 'Rematch'), 'Accept');
  await ann.in(await until(() => bot.threads()[1])).sees((seen) => turnOf(seen) === 1);
});
