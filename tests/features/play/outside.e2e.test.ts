import { expect, test } from 'vitest';
import { reminderTable } from '../../../src/features/reminders/store.ts';
import { MINUTE } from '../../../src/lib/durations.ts';
import { orderKeys, startDuel, turnOf } from '../../e2e/playing.ts';
import { boardOf } from '../../e2e/strangers.ts';
import { blankReplays } from '../../e2e/support/blank-replays.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { setDeadline } from '../../e2e/support/deadline.ts';
import { until } from '../../e2e/support/until.ts';

const move = (person, board) => person.tap(board, orderKeys(board.now)[0].customId);

test('a direct message has matches against bots, the puzzle, the profile, replays and help', async () => {
  blankReplays();
  const bot = await openBot();
  const ann = bot.ann.direct;
  expect(ann.commands).not.toContain('settings');
  const board = await ann.command('play');
  expect(board.text).toContain('Ann');
  await move(ann, board);
  await ann.sees('Turn 2');
  await ann.type('/move stay');
  await ann.sees('Turn 3');
  await ann.resign();
  await ann.sees('by resignation');
  expect((await ann.command('replay')).pictures[0].name).toBe('replay.gif');
  expect((await ann.command('profile')).text).toMatch(/Ann.+1 lost/s);
  for (const name of ['puzzle', 'help']) expect((await ann.command(name)).pictures).not.toEqual([]);
  expect((await ann.command('play', { humans: 2 })).text).toContain('only against bots');
});

test('two people find each other from their direct messages, as strangers', async () => {
  const bot = await openBot();
  const people = [bot.ann.direct, bot.bob.direct];
  for (const person of people) await person.command('find');
  const boards = await Promise.all(people.map((person) => boardOf(bot, person, /Turn 1/)));
  expect(boards.map(({ text }) => text.match(/\b(Ann|Bob)\b/g))).toEqual([['Ann'], ['Bob']]);
  for (const person of people) await person.type('/move stay');
  for (const person of people) await person.sees('Turn 2 of');
});

test.each([
  ['a server', (bot) => bot.addServerWithoutBot('Elsewhere')],
  ['a group chat', ({ world, ann, bob }) => world.addGroupChat('Friends', [ann.user, bob.user])],
])('in %s without the bot, a match lives on tokens, even after they expire', async (_, addPlace) => {
  const bot = await openBot();
  const { store, traffic } = bot;
  bot.ann.user.installedApp = true;
  const ann = bot.ann.in(addPlace(bot));
  const board = await ann.command('play');
  const reaches = (turn) => until(() => turnOf(board.now) === turn);
  await ann.type('/move stay');
  await reaches(2);

  bot.advanceClock(16 * MINUTE);
  const [{ id, token }] = store.messages.of('match', 1);
  store.messages.setToken(id, token, 0);
  await ann.type('/move stay');
  await until(() => store.matches.get(1).turn === 3 && store.messages.get(id).shownTurn === 3);
  expect(turnOf(board.now), 'out of reach').toBe(2);
  await move(ann, board);
  await reaches(3);
  await move(ann, board);
  await reaches(4);

  expect((await ann.command('puzzle')).pictures).not.toEqual([]);
  for (const line of ['/find', '/play humans:2'])
    expect((await ann.type(line)).text).toContain('I have not been added here');
  expect(traffic.requests(/ \/channels\//)).toEqual([]);
  expect(store.servers.onShards({ ids: [0], count: 1 })).toEqual([]);
});

test('a reminder comes once a turn to whoever asked for it, and closed direct messages end them', async () => {
  const bot = await openBot();
  const { ann, bob, store, traffic } = bot;
  const board = await startDuel(bot, { pace: 'relaxed' });
  async function aMinuteInto(turn) {
    await until(() => store.matches.get(1).turn === turn && store.matches.get(1).deadlineKind === 'turn');
    setDeadline(store, 1, store.matches.get(1).deadline - MINUTE);
  }

  bob.user.acceptsDirectMessages = false;
  await bob.tap(await bob.command('reminders'), 'Remind me');
  await bob.sees('stay off');
  const own = await ann.in(board.channel).tap(board, '☰');
  await ann.tap(await ann.tap(own, 'Reminders'), 'Remind me');
  await ann.in(board.channel).sees('**on**');
  await aMinuteInto(1);
  expect((await ann.direct.sees('Your move in **Bomber #1**')).text).toContain(board.id);

  ann.user.acceptsDirectMessages = false;
  traffic.clearLog();
  for (const person of [ann, bob]) await person.in(board.channel).type('/move stay');
  await aMinuteInto(2);
  await until(() => !reminderTable(store).areOnFor(ann.id));
  expect(traffic.requests(({ code }) => code === 50007)).toHaveLength(1);
  expect([ann, bob].map(({ direct }) => direct.messages.length)).toEqual([2, 0]);
});
