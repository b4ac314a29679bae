// What the manual promises about fairness, privacy and permissions, as players see it.
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { isOver, startDuel, turnOf } from '../../../e2e/playing.ts';
import { openBot } from '../../../e2e/support/bot.ts';
import { until } from '../../../e2e/support/until.ts';

/** The bot, and plain SQL on its database to set a scene that would take long to play. */
async function openBotWithSql() {
  const bot = await openBot();
  const database = new Database(bot.databasePath);
  onTestFinished(() => database.close());
  return {
    ...bot,
    run: (sql, ...values) => database.prepare(sql).run(...values),
    read: (sql) => database.prepare(sql).pluck().all(),
  };
}

/** A live duel at turn 2 with its clock running, where a missed turn no longer calls the match off. */
async function startSecondTurn(bot, options) {
  const board = await startDuel(bot, options);
  for (const person of [bot.ann, bot.bob]) await person.in(board.channel).type('/move stay');
  await until(() => turnOf(board.now) === 2 && bot.read('SELECT deadline FROM matches')[0]);
  return board;
}

test('someone who has lost Manage Server cannot use the settings that they left open', async () => {
  const { ann } = await openBot();
  const panel = await ann.command('settings');
  ann.user.managesServer = false;
  expect((await ann.tap(panel, 'Threads: on')).text).toContain('for people with **Manage Server**');
  ann.user.managesServer = true;
  expect((await ann.command('settings')).buttons.map(({ label }) => label)).toContain('Threads: on');
});

test.each([
  ['bomber', false],
  ['bubbles', false],
  ['classic', true],
])('in %s, the board in words tells what the crates hold: %s', async (game, tells) => {
  const { ann, run, read } = await openBotWithSql();
  await ann.command('play', { game });
  const [position] = read('SELECT position FROM matches');
  async function wordsWithCratesHolding(item) {
    run(
      'UPDATE matches SET version = version + 1, position = ?',
      position.replace(/(?<=\s)([x=])\S*/g, `$1${item}`),
    );
    return (await ann.command('board', { text: true })).text;
  }
  expect((await wordsWithCratesHolding('')) !== (await wordsWithCratesHolding('+'))).toBe(tells);
});

test('a missed turn steps out of a blast', async () => {
  const bot = await openBotWithSql();
  const board = await startSecondTurn(bot, { game: 'classic' });
  await bot.ann.in(board.channel).type('/move stay');
  const onlyB3IsSafe = 'classic turn=2\nA . x\n# # #\n# . #\nb1 B .';
  bot.run('UPDATE matches SET version = version + 1, position = ?, deadline = ?', onlyB3IsSafe, Date.now());
  await until(() => turnOf(board.now) !== 2);
  expect(isOver(board.now)).toBe(false);
  expect(board.now.text).toMatch(/Bob.*missed 1 of 3/);
  expect(board.now.pictures[0].alt).toMatch(/\bB3\b/);
});

test('a turn that was running out when the bot stopped has 30 seconds once it is back', async () => {
  const bot = await openBotWithSql();
  const board = await startSecondTurn(bot);
  const shownDeadline = () => Number(/<t:(\d+):R>/.exec(board.now.text)[1]);
  let backAt = 0;
  await bot.restart(async () => {
    bot.run('UPDATE matches SET version = version + 1, deadline = ?', Date.now() - 5000);
    bot.traffic.clearLog();
    backAt = Math.floor(Date.now() / 1000);
  });
  await until(() => bot.traffic.requests('edit').some(({ status }) => status));
  expect(turnOf(board.now)).toBe(2);
  expect(shownDeadline()).toBeGreaterThanOrEqual(backAt + 30);
  expect(shownDeadline()).toBeLessThanOrEqual(Date.now() / 1000 + 30);
});

test('/forget erases a person’s puzzle attempts, and nobody else’s', async () => {
  const { ann, bob, run, read } = await openBotWithSql();
  const insert = "INSERT INTO puzzleAttempts (userId, date, tries, orders, solved) VALUES (?, ?, 1, '[]', 1)";
  for (const { id } of [ann, bob]) run(insert, id, '2026-12-24');
  await ann.tap(await ann.command('forget'), 'Erase me');
  expect(read('SELECT userId FROM puzzleAttempts')).toEqual([bob.id]);
});

test('without Send Messages in Threads, a duel stays in its channel and /play in a thread says why not', async () => {
  const bot = await openBot();
  const { cat, dan, world, general } = bot;
  const { channel: thread } = await startDuel(bot);
  world.denyBot(general, ['SendMessagesInThreads']);
  expect((await cat.in(thread).command('play')).text).toContain('**Send Messages in Threads**');
  expect((await startDuel(bot, {}, [cat, dan])).channel).toBe(general);
  expect(bot.threads()).toEqual([thread]);
});

test('a person may have five open matches, and not six', async () => {
  const { ann, addPerson } = await openBot();
  const challenge = (number) => ann.command('play', { opponent: addPerson(`Rival ${number}`) });
  for (const number of [1, 2, 3, 4, 5]) expect((await challenge(number)).isPrivate).toBe(false);
  expect(await challenge(6)).toMatchObject({ isPrivate: true, text: expect.stringContaining('5 open') });
});
