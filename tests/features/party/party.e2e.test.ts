import { expect, test } from 'vitest';
import { announcementTable } from '../../../src/features/announcements/index.ts';
import { partyTable } from '../../../src/features/party/store.ts';
import { DAY, MINUTE, SECOND } from '../../../src/lib/durations.ts';
import { forgetPerson } from '../../../src/match/erasure.ts';
import { recordOf, replay } from '../../../src/match/record.ts';
import { onField } from '../../../src/match/rules/players.ts';
import { until } from '../../e2e/support/until.ts';
import { closeUpOf, openVenue } from './support.ts';

const firstLine = ({ text }) => text.split('\n')[0];
const kindsOnField = (round) =>
  onField(round)
    .map(({ kind }) => kind)
    .sort()
    .join(' ');

test('a party of two rounds: a late arrival, a restart, an early leaver, the podium and Again', async () => {
  const { ann, bob, cat, store, traffic, round, pass, playTurn, restart, pings } = await openVenue();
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
  for (let turn = 1; turn < 5; turn++) await playTurn([ann, bob]);
  const late = await cat.tap(show, 'Play');
  expect([firstLine(late), firstLine(show.now)]).toEqual(Array(2).fill('**Party #1 · Turn 5 of 20**'));
  await playTurn([ann, bob, cat]);
  expect([traffic.requests('edit').length, traffic.requests('send').length]).toEqual([5, 0]);

  await ann.type('/move stay');
  const { orders, status } = round();
  await restart();
  expect([round().orders, round().status]).toEqual([orders, status]);
  expect(orders).toContain('stay');
  while (round().id === 1) await playTurn(round().turn < 15 ? [ann, bob, cat] : [ann, cat]);
  const first = store.matches.get(1);
  expect(replay(recordOf(store, first)).at(-1).position).toEqual(first.position);
  expect(show.now.text).toMatch(/Round 2 starts.*round 1!/s);
  expect(closeUpOf(bob).text).toContain('You have stepped out');
  expect(closeUpOf(cat).id).toBe(late.id);
  expect(closeUpOf(cat).text).toMatch(/Party #2.*Your party: /s);
  expect((await ann.type('/move stay')).text).toContain('Turn 1');
  expect((await cat.type('/board text:true')).text).toContain('(you) is on');

  while (!round().endedAt) await playTurn([ann, cat]);
  const podium = await bob.sees('🏆');
  const totalOf = ({ id }) =>
    [first, round()].reduce(
      (sum, it) => sum + (it.status.scores[it.players.findIndex((p) => p.userId === id)] ?? 0),
      0,
    );
  for (const person of [ann, bob, cat])
    expect(podium.pictures[0].alt).toContain(`${person.user.name} (${totalOf(person)})`);
  expect(podium.text).toMatch(/\*\*(Menace|Big bang|Mountain goat)\*\*/);
  await until(() => show.now.pictures[0]?.name === 'replay.gif');
  for (const person of [ann, bob, cat]) {
    const profile = (await person.command('profile')).text;
    const hasWon = firstLine(podium).includes(person.user.name);
    expect([profile.includes('Parties won:** 1'), profile.includes('Life of the party')]).toEqual([
      hasWon,
      hasWon,
    ]);
  }
  expect(store.sql.number('SELECT count(*) FROM skills', {})).toBe(0);

  expect(firstLine(await ann.tap(podium, 'Again'))).toContain('Party #3');
  expect((await bob.tap(podium, 'Again')).isPrivate).toBe(true);
  expect(traffic.requests('followUp')).toEqual([]);
  expect(traffic.requests(({ status }) => status === 429)).toEqual([]);
  expect(pings).toEqual([]);
}, 60_000);

test('the 25th person is told their place, and their note becomes the next free seat', async () => {
  const { ann, bob, cat, guests, traffic, round, pass, passTurn, playTurn } = await openVenue();
  const show = await ann.command('party');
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
  for (const guest of crowd) expect((await guest.type('/move stay')).text).toContain('Turn 2');
  await crowd[1].resign();
  await passTurn();
  expect(firstLine(notes[0].now)).toBe('**Party #1 · Turn 3 of 20**');
  expect(notes[0].now.pictures).toHaveLength(1);
  expect(notes[3].now.text).toContain('number 1');
  expect(show.now.text).toContain('24 playing, 1 in line');
  expect((await crowd[1].tap(show, 'Play')).text).toContain('number 2');
  expect(['edit', 'send', 'followUp'].map((kind) => traffic.requests(kind).length)).toEqual([2, 0, 0]);
  expect(traffic.requests(({ status }) => status === 429)).toEqual([]);
});

test('a party that nobody plays in ends itself, and only an organiser ends one sooner', async () => {
  const { ann, bob, round, passTurn, playTurn } = await openVenue();
  const empty = await bob.command('party');
  for (let turn = 0; turn < 5; turn++) await passTurn();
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
  const { ann, bob, cat, store, server, world, pings, pass } = await openVenue();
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

  await pass(4 * MINUTE + SECOND);
  const show = await cat.sees('Party #1');
  expect(show.text).toContain('Fri');
  const [next] = partyTable(store).inServer(server.id, 'planned');
  expect(Math.round((next.startsAt - Date.now()) / DAY) % 7).toBe(0);
  await ann.tap(await ann.tap(card, 'Cancel'), 'Cancel');
  await cat.sees('Cancelled.');
  expect([pings.length, (await cat.tap(show, 'Play')).pictures.length]).toEqual([2, 1]);
});

test('names stay text, each reads their own language, and /forget reaches the field, the line and the wins', async () => {
  const { ann, addPerson, store, round, playTurn, passTurn, pings } = await openVenue();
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
  for (let turn = 0; turn < 5; turn++) await passTurn();
  const podium = await odd.sees('🏆');
  expect(podium.pictures[0].alt).toContain('Former player');
  expect(JSON.stringify([podium.text, podium.pictures[0].alt, show.now.text])).not.toMatch(/Ann|everyone/);
  expect(pings).toEqual([]);
});
