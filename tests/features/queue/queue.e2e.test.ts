import { expect, test } from 'vitest';
import { runQueue } from '../../../src/features/queue/matchmaker.ts';
import { queueTable } from '../../../src/features/queue/store.ts';
import { MINUTE } from '../../../src/lib/durations.ts';
import { orderFrom } from '../../../src/match/rules/bots.ts';
import { submit } from '../../../src/match/submit.ts';
import { aliasPhrase } from '../../../src/text/alias.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { isOver } from '../../e2e/playing.ts';
import { addStrangers, boardOf, watchForLeaks } from '../../e2e/strangers.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { setDeadline } from '../../e2e/support/deadline.ts';
import { until } from '../../e2e/support/until.ts';
import { STRICT_LOG } from './support.ts';

test('two servers play, react and play again, each in its language, and learn nothing of each other', async () => {
  const bot = await openBot();
  const expectNothingOf = watchForLeaks(bot);
  const people = addStrangers(bot);
  const [here, there] = people;
  const aliasOf = ({ id }, language) => speak(language)(aliasPhrase(bot.store.aliases.of(id)));
  const boards = (...patterns) => Promise.all(people.map((it, n) => boardOf(bot, it, patterns[n])));

  const card = await here.command('find', { pace: 'relaxed' });
  expect(card.text).toContain('1 waiting · 0 playing');
  await bot.restart();
  await there.command('find', { pace: 'relaxed' });
  const [ours, theirs] = await boards(/Turn 1 of/, /Tour 1 /);
  expect(ours.text).toMatch(new RegExp(`Xyzzy.+${aliasOf(there, 'en')}`, 's'));
  expect(theirs.text).toMatch(new RegExp(`${aliasOf(here, 'fr')}.+Zorglub`, 's'));
  expect([ours.pinged, theirs.pinged]).toEqual([[here.id], [there.id]]);

  await ours.player.tap(ours, 'Good luck');
  await theirs.player.sees(`${aliasOf(here, 'fr')} : «\u00a0Bonne chance\u00a0»`);
  expect((await ours.player.tap(ours, 'Have fun')).text).toContain('had your say');
  await ours.player.tap(ours, '☰');
  await ours.player.command('board', { text: true });
  await bot.ann.command('settings');
  for (const { player } of [ours, theirs]) await player.command('move', { order: 'stay' });
  await boards(/Turn 2 of/, /Tour 2 /);
  await theirs.player.resign();

  const [won, lost] = await boards(/Xyzzy\*\* wins/, /🏆/);
  await lost.player.tap(lost, 'Belle partie');
  await won.player.sees('“Good game”');
  await won.player.tap(await won.player.tap(won, 'Replay'), '⏭️');
  await won.player.tap(won, 'Review');
  await here.command('profile');
  expect(won.text).toContain('🌍 +41');
  expect((await here.command('leaderboard')).text).toMatch(/world leaderboard.*\n🥇 .+ \*\*1041\*\*.* ◀/);
  const suggested = await here.autocomplete('replay', { match: '' });
  expect(suggested[0].name).toContain(`Xyzzy vs ${aliasOf(there, 'en')}`);
  const third = bot.addServer('Third');
  await here.tap(await here.in(third).command('replay', { match: suggested[0].value }), 'Share');
  await bot.cat.in(third).sees(({ pictures }) => pictures.length > 0, 45_000);

  await won.player.tap(won, 'Rematch');
  const invitation = await lost.player.sees(({ pinged, text }) => pinged.length > 0 && text.includes('⏳'));
  await lost.player.tap(invitation, /^join/);
  await boards(/#2\*\* · Turn 1 of/, /#2\*\* · Tour 1 /);

  expectNothingOf(there, here.channel.server, suggested);
  expectNothingOf(here, there.channel.server);
  expectNothingOf(there, third.server);
});

test('ten people who use /find in the same instant make five matches, and nobody is in two', async () => {
  const bot = await openBot();
  const channels = [bot.general, bot.addServer('B'), bot.addServer('C')];
  const people = Array.from({ length: 10 }, (_, n) => bot.addPerson(`Player ${n}`, {}, channels[n % 3]));
  await Promise.all(people.map((person) => person.command('find')));
  const matchIds = () => people.map(({ id }) => bot.store.matches.openFor(id).map((match) => match.id));
  await until(() => matchIds().every((ids) => ids.length > 0));
  expect(matchIds().flat().sort()).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
  for (const [n, [id]] of matchIds().entries())
    await boardOf(bot, people[n], new RegExp(`#${id}\\*\\* · Turn 1`));
  await until(() => people.every(({ messages }) => messages.every(({ text }) => !text.includes('waiting'))));
});

test('Cancel either comes before the pairing or is told that it came after, and never both', async () => {
  const bot = await openBot();
  const { store, traffic } = bot;
  const [here, there] = addStrangers(bot);

  // The other's card is held back, so that Cancel and the pairing are let go together.
  const card = await here.command('find');
  const otherCard = traffic.hold('callback');
  const joining = there.command('find');
  await otherCard.arrived;
  const cancelling = here.tap(card, 'Cancel');
  otherCard.release();
  const [answer] = await Promise.all([cancelling, joining]);
  expect(answer.text).toMatch(/cancelled|just been paired/);
  expect(store.matches.openFor(here.id)).toHaveLength(answer.text.includes('cancelled') ? 0 : 1);
  expect(queueTable(store).openFor(there.id)).toHaveLength(answer.text.includes('cancelled') ? 1 : 0);

  // Here the pairing is sure to win, while the card still shows Cancel.
  const late = await bot.cat.command('find', { game: 'tanks' });
  const board = traffic.hold(({ line }) => line.includes(`/channels/${bot.general.id}/`));
  await bot.dan.in(there.channel).command('find', { game: 'tanks' });
  await board.arrived;
  expect((await bot.cat.tapAsSeen(late, 'Cancel')).text).toContain('just been paired');
  board.release();
  await boardOf(bot, bot.cat, /Tanks #\d\*\* · Turn 1/);
});

test('someone who plays a bot meanwhile is asked before their clock starts', async () => {
  const bot = await openBot();
  const [here, there] = addStrangers(bot);
  const card = await here.command('find');
  expect((await bot.bob.tap(card, 'Cancel')).text).toContain('someone else’s search');
  expect((await here.tap(card, 'Play a bot meanwhile')).text).toContain('Easy bot');
  const [entry] = queueTable(bot.store).openFor(here.id);
  queueTable(bot.store).save({ ...entry, seenAt: entry.seenAt - 2 * MINUTE });

  await there.command('find');
  const question = await here.sees('are you ready?');
  expect(question.pinged).toEqual([here.id]);
  await there.sees('doit confirmer');
  await here.tap(question, 'Ready');
  await Promise.all([boardOf(bot, here, /#2\*\* · Turn 1/), boardOf(bot, there, /#2\*\* · Tour 1/)]);
});

test('when one server removes the bot mid-match, the other is told, and wins when the pause runs out', async () => {
  const bot = await openBot();
  const people = addStrangers(bot);
  for (const person of people) await person.command('find', { pace: 'daily' });
  for (const person of people) await (await boardOf(bot, person, /(Turn|Tour) 1 /)).player.type('/move stay');
  await boardOf(bot, people[0], /Turn 2/);
  bot.world.setServerStatus(people[1].channel.server, 'removed');
  await boardOf(bot, people[0], /Another player’s board/);
  setDeadline(bot.store, 1, Date.now() - 1);
  const board = await boardOf(bot, people[0], /wins by resignation/);
  expect(board.pinged).toEqual([people[0].id]);
  expect((await board.player.tap(board, 'Rematch')).text).toContain('cannot be asked');
});

test('/settings keeps a server’s queue to itself, and deleting a card ends its search', async () => {
  const { ann, store, world } = await openBot();
  const card = await ann.command('find');
  const more = await ann.tap(await ann.command('settings'), /^settingsPage/);
  const page = more.text.includes('Finding opponents') ? more : await ann.select(more, ['queue']);
  expect((await ann.tap(page, 'This server only')).text).toContain('only with each other');
  await ann.sees('Anyone in this server can answer');
  world.deleteMessage(card.message);
  await until(() => queueTable(store).allOf(ann.id).length === 0);
});

test('nobody is paired while their board could not be shown, and their card says why', async () => {
  const bot = await openBot();
  const [here, there] = addStrangers(bot);
  await here.command('find');
  await until(() => bot.store.messages.of('wait', 1)[0].shownRevision);
  bot.world.denyBot(here.channel, ['AttachFiles']);
  await here.sees(/Attach Files.+search/);
  await there.command('find');
  await runQueue(bot.store, STRICT_LOG);
  expect(bot.store.matches.openFor(there.id)).toEqual([]);
  bot.world.denyBot(here.channel, []);
  await boardOf(bot, there, /Tour 1 /);
});

test('a win against Normal leads on to a search for a person', async () => {
  const { ann, store } = await openBot();
  await ann.command('play', { level: 'normal' });
  // The bot stands still, and Hard gives Ann's orders.
  store.transaction(() => {
    for (let match = store.matches.get(1); !match.endedAt; match = store.matches.get(1)) {
      const { turn } = match;
      submit(store, 1, { kind: 'botOrders', turn, orders: [{ seat: 1, order: 'stay' }] });
      submit(store, 1, { kind: 'order', userId: ann.id, turn, order: orderFrom('hard', match, 0).order });
    }
  });
  const result = await ann.sees(isOver);
  expect((await ann.tap(result, 'Play a person')).text).toContain('1 waiting');
});

test.each([
  ['daily', true],
  ['live', false],
])('☰ in a %s match offers reminders: %s', async (pace, isOffered) => {
  const bot = await openBot();
  for (const person of [bot.ann, bot.bob]) await person.command('find', { pace });
  const board = await boardOf(bot, bot.ann, /Turn 1 /);
  const { buttons } = await board.player.tap(board, '☰');
  expect(buttons.some(({ customId }) => customId === 'reminders|show')).toBe(isOffered);
});
