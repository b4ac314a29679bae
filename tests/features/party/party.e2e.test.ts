import { expect, test } from 'vitest';
import { announcementTable } from '../../../src/features/announcements/index.ts';
import { partyTable } from '../../../src/features/party/store/parties.ts';
import { DAY, MINUTE, SECOND } from '../../../src/lib/durations.ts';
import { forgetPerson, leaveServer } from '../../../src/match/jobs/erasure.ts';
import { recordOf, replay } from '../../../src/match/record.ts';
import { onField, playerOf } from '../../../src/match/rules/players.ts';
import { composer, openPage, send } from '../../e2e/support/browser.ts';
import { until } from '../../e2e/support/until.ts';
import { closeUpOf, move, openVenue } from './support.ts';

const firstLine = ({ text }) => text.split('\n')[0];
const kindsOnField = (round) =>
  onField(round)
    .map(({ kind }) => kind)
    .sort()
    .join(' ');

test('a party of two rounds: a late arrival, a restart, an early leaver, the podium and Again', async () => {
  const { ann, bob, cat, store, traffic, round, pass, playTurn, skipTo, restart, pings } = await openVenue();
  const show = await bob.command('party', { rounds: 2 });
  expect(firstLine(show)).toMatch(/^\*\*Party #1\*\* · Starts <t:\d+:R>/);
  expect([show.isPrivate, show.pictures.length, kindsOnField(round())]).toEqual([
    false,
    1,
    'bot '.repeat(6).trim(),
  ]);
  for (const person of [ann, bob]) expect((await person.tap(show, 'Play')).isPrivate).toBe(true);
  expect(kindsOnField(round())).toBe('bot bot bot bot person person');
  expect((await cat.command('party')).text).toContain('A party is on in this channel already');
  await pass(20 * SECOND);
  expect(firstLine(show.now)).toBe('**Party #1 · Turn 1 of 20**');

  traffic.clearLog();
  await playTurn([ann, bob]);
  const late = await cat.tap(show, 'Play');
  expect([firstLine(late), firstLine(show.now)]).toEqual(Array(2).fill('**Party #1 · Turn 2 of 20**'));
  await playTurn([ann, bob, cat]);
  expect([traffic.requests('edit').length, traffic.requests('send').length]).toEqual([2, 0]);

  await move(ann, round());
  // An order that is on no key is typed, and then the close-up follows the receipt.
  await until(() => /✓ Turn 3.*\n.*<t:\d+:R> or sooner$/.test(closeUpOf(ann).text));
  const { orders, status } = round();
  await restart();
  expect([round().orders, round().status]).toEqual([orders, status]);
  expect(orders.filter(Boolean)).toHaveLength(1);
  await skipTo(15);
  await bob.resign();
  await skipTo(20);
  await playTurn([ann, cat]);
  const first = store.matches.get(1);
  expect(replay(recordOf(store, first)).at(-1).position).toEqual(first.position);
  expect(show.now.text).toMatch(/Round 2 starts.*round 1!/s);
  expect(closeUpOf(bob).text).toContain('You have stepped out');
  expect(closeUpOf(cat).id).toBe(late.id);
  expect(closeUpOf(cat).text).toMatch(/Party #2.*Your party: /s);
  expect((await ann.type('/move stay')).text).toContain('Turn 1');
  expect((await cat.type('/board text:true')).text).toContain('(you) is on');

  await playTurn([ann, cat]);
  await skipTo();
  const podium = await bob.sees('🏆');
  const totalOf = ({ id }) =>
    [first, round()].reduce(
      (sum, it) => sum + (it.status.scores[it.players.findIndex((p) => p.userId === id)] ?? 0),
      0,
    );
  for (const person of [ann, bob, cat])
    expect(podium.pictures[0].alt).toContain(`${person.user.name} (${totalOf(person)})`);

  await until(() => show.now.pictures[0]?.name === 'replay.gif');
  expect(store.sql.number('SELECT count(*) FROM skills', {})).toBe(0);

  expect(firstLine(await ann.tap(podium, 'Again'))).toContain('Party #3');
  expect((await bob.tap(podium, 'Again')).isPrivate).toBe(true);
  expect(traffic.requests('followUp')).toEqual([]);
  expect(traffic.requests(({ status }) => status === 429)).toEqual([]);
  expect(pings).toEqual([]);
}, 60_000);

test('the 25th person is told their place, and their note becomes the next free seat', async () => {
  const { ann, bob, cat, guests, traffic, round, pass, passTurn, playTurn, skipTo } = await openVenue();
  const show = await ann.command('party', { rounds: 1 });
  const crowd = guests(24);
  for (const guest of crowd) await guest.tap(show, 'Play');
  expect(kindsOnField(round())).toBe('person '.repeat(24).trim());
  const notes = [];
  for (const person of [ann, bob, cat, cat]) notes.push(await person.tap(show, 'Play'));
  expect(notes.map(({ text }) => text.match(/number (\d)/)[1])).toEqual(['1', '2', '3', '3']);
  await bob.tap(notes[1], 'Leave the line');
  await cat.sees('number 2');
  await pass(20 * SECOND);

  traffic.clearLog();
  await playTurn(crowd.slice(0, 4));
  for (const guest of crowd) {
    const order = round().rules.safeOrder(round().view, playerOf(round(), guest.id).seat);
    expect((await guest.command('move', { order })).text).toContain('✓ Turn 2');
  }
  await crowd[1].resign();
  await passTurn();
  expect(firstLine(notes[0].now)).toBe('**Party #1 · Turn 3 of 20**');
  expect(notes[0].now.pictures).toHaveLength(1);
  expect(notes[3].now.text).toContain('number 1');
  expect(show.now.text).toContain('24 playing, 1 in line');
  expect((await crowd[1].tap(show, 'Play')).text).toContain('number 2');
  expect(['edit', 'send', 'followUp'].map((kind) => traffic.requests(kind).length)).toEqual([2, 0, 0]);
  expect(traffic.requests(({ status }) => status === 429)).toEqual([]);

  await skipTo();
  const { text } = await bob.sees('🏆');
  const named = text.match(/Guest \d+|Ann/g);
  // The runners-up are in the picture.
  expect(new Set(named).size).toBeGreaterThanOrEqual(5);
  expect(notes[3].now.text).toBe('That party is over.');
  const winner = [ann, ...crowd].find(({ user }) => user.name === named[0]);
  expect((await winner.command('profile')).text).toMatch(
    /Parties won:\*\* 1.*Crowd surfer.*Life of the party/s,
  );
  expect((await bob.command('profile')).text).not.toContain('Parties won');
}, 60_000);

test('a party that nobody plays in ends itself, and only an organiser ends one sooner', async () => {
  const { ann, bob, round, skipTo, playTurn } = await openVenue();
  const empty = await bob.command('party');
  await skipTo(6);
  expect(empty.now.text).toContain('Nobody was playing');

  const show = await bob.tap(empty, 'Again');
  await ann.tap(show, 'Play');
  await playTurn([ann]);
  expect((await bob.tap(show, 'End')).text).toContain('needs Manage Server');
  const question = await ann.select(await ann.command('settings'), [String(round().id)]);
  await ann.tap(question, 'End');
  await bob.sees('An organiser ended it');
  expect((await bob.sees('🏆')).button('Again').disabled).toBe(false);
});

test('a weekly game night reminds once, takes over its channel, and can be cancelled', async () => {
  const { ann, bob, cat, store, server, world, pings, pass, skipTo } = await openVenue();
  const wishes = { starts: 'in 12 minutes', repeat: true, title: '**Fri** @everyone' };
  expect((await bob.command('party', wishes)).isPrivate).toBe(true);
  const card = await ann.command('party', wishes);
  const role = world.members.addRole(server, 'Players', { mentionable: true });
  announcementTable(store).update(server.id, { lobbyRoleId: role.id });
  expect(card.text).toContain('\\*\\*Fri\\*\\* \\@everyone');
  await bob.tap(card, 'Play');
  await pass(7 * MINUTE);
  await pass(MINUTE);
  expect(pings.map(({ who }) => who).sort()).toEqual([bob.id, role.id].sort());

  await cat.tap(await cat.command('party'), 'Play');
  await pass(4 * MINUTE + SECOND);
  await skipTo();
  await cat.sees('🏆');
  await pass(5 * SECOND);
  const show = await cat.sees('Party #2');
  expect(show.text).toMatch(/Fri.*Round 1 of 3/);
  const [next] = partyTable(store).inServer(server.id, 'planned');
  expect(Math.round((next.startsAt - Date.now()) / DAY) % 7).toBe(0);
  await ann.tap(await ann.tap(card, 'Cancel'), 'Cancel');
  await cat.sees('Cancelled.');
  expect([pings.length, (await cat.tap(show, 'Play')).pictures.length]).toEqual([2, 1]);
});

test('names stay text, each reads their own language, and /forget reaches the field, the line and the wins', async () => {
  const { ann, addPerson, store, round, playTurn, passTurn, skipTo, pings } = await openVenue();
  const odd = addPerson('@everyone **x**', { locale: 'fr' });
  const show = await ann.command('party', { rounds: 1 });
  await ann.tap(show, 'Play');
  const own = await odd.tap(show, 'Play');
  expect(own.text).toMatch(/Fête #1.*\\@everyone \\\*\\\*x\\\*\\\*/s);
  await playTurn([ann]);
  partyTable(store).addWin(1, odd.id, 2);
  partyTable(store).joinLine(1, { id: odd.id, name: 'everyone' });
  forgetPerson(store, odd.id);
  await passTurn();
  expect(kindsOnField(round())).toBe('bot bot bot bot bot person');
  for (const table of ['players', 'partyLine', 'partyWins', 'liveMessages'])
    expect(store.sql.all(`SELECT * FROM ${table} WHERE userId = :id`, { id: odd.id })).toEqual([]);

  forgetPerson(store, ann.id);
  await skipTo(8);
  const podium = await odd.sees('🏆');
  expect(podium.pictures[0].alt).toContain('Former player');
  expect(JSON.stringify([podium.text, podium.pictures[0].alt, show.now.text])).not.toMatch(/Ann|everyone/);
  expect(pings).toEqual([]);
});

test('a party keeps to the allowed channels, and is erased with its server', async () => {
  const { ann, store, server, world, general, pass, skipTo } = await openVenue();
  const games = ann.in(world.addChannel(server, 'games'));
  const night = await ann.command('party', { starts: 'in 12 minutes' });
  store.servers.update(server.id, { allowedChannels: [games.channel.id] });
  expect(await ann.command('party')).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining(games.channel.id),
  });
  await pass(12 * MINUTE);
  expect([night.channel, night.now.text]).toEqual([general, expect.stringContaining('Cancelled')]);

  await games.tap(await games.command('party'), 'Play');
  await skipTo();
  leaveServer(store, server.id);
  expect(partyTable(store).inServer(server.id, 'running')).toEqual([]);
  store.servers.setRemovedAt(server.id, Date.now() - 31 * DAY);
  const left = () =>
    ['parties', 'players', 'servers'].map((table) => store.sql.number(`SELECT count(*) FROM ${table}`, {}));
  await until(
    () => left().every((count) => count === 0),
    () => String(left()),
  );
});

test('the show and the close-up each fit a small phone', async () => {
  const { pageUrl, guests, ann, skipTo } = await openVenue();
  const page = await openPage(pageUrl, { width: 360, height: 740 });
  // Under the channel's header. If a line wraps, only the bot's name may go off the top.
  const room = (await composer(page).boundingBox()).y - 48 + 21;
  async function heightOf(message) {
    const picture = message.locator('img[alt]:not([alt=""])').last();
    await picture.evaluate((image) => image.decode());
    return (await message.boundingBox()).height;
  }
  await send(page, '/party rounds:1');
  const show = await ann.sees('Party #1');
  for (const guest of guests(12)) await guest.tap(show, 'Play');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await ann.sees('Arrows walk');
  await skipTo(9);
  const boards = page.getByRole('article').filter({ hasText: 'Turn 9 of 20' });
  for (const index of [0, 1]) expect(await heightOf(boards.nth(index))).toBeLessThan(room);
}, 60_000);
