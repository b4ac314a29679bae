import { expect, test } from 'vitest';
import { tournamentTable } from '../../../src/features/tournament/store/tournaments.ts';
import { HOUR, MINUTE } from '../../../src/lib/durations.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { until } from '../../e2e/support/until.ts';
import { hostTournament } from './host.ts';

const startOf = (card) => new Date(1000 * Number(/<t:(\d+):F>/.exec(card.text)[1]));

test('a start is read in the zone that /settings sets, reminds once, and comes again next week', async () => {
  const discord = await openBot();
  const { ann, bob, cat, store, pings } = discord;
  const create = (person, options) => person.command('tournament create', { format: 'league', ...options });
  expect((await create(bob, {})).text).toContain('Manage Events');
  expect((await create(ann, { starts: 'friday at 8' })).text).toContain('ambiguous');
  expect((await create(ann, { starts: 'yesterday 20:00' })).text).toContain('past');
  expect((await create(ann, { repeat: true })).text).toContain('needs `starts`');

  const page = await ann.select(await ann.tap(await ann.command('settings'), 'More…'), ['Time zone']);
  const stretch = page.selects[0].options.findLast(({ label }) => label < 'Asia/Tokyo~');
  const zones = await ann.select(page, [stretch.label]);
  expect((await ann.select(zones, ['Asia/Tokyo'])).text).toContain('`Asia/Tokyo`');
  const [suggestion] = await ann.autocomplete('tournament create', { starts: 'friday 20:00' });
  expect(suggestion.name).toMatch(/^Friday.*8:00.*Asia\/Tokyo/);

  const { id, card, now } = await hostTournament(discord, [bob, cat], {
    format: 'league',
    starts: 'friday 20:00',
    repeat: true,
  });
  expect(startOf(card).toUTCString()).toMatch(/^Fri.* 11:00:00/);
  expect((await bob.tap(card, 'Start')).text).toContain('for organisers');

  tournamentTable(store).setDueAt(id, Date.now());
  const reminder = await bob.sees('⏰');
  expect(reminder.pinged).toEqual([bob.id, cat.id]);
  await discord.restart();
  const question = await ann.tap(await ann.tap(card, 'Organise'), 'Cancel…');
  expect(now().state).toBe('open');
  await ann.tap(question, 'Only this week');
  await until(() => card.now.text.includes('Cancelled by an organiser'));
  const next = await bob.sees('Tournament #2');
  expect(startOf(next) - startOf(card)).toBe(7 * 24 * HOUR);
  expect(pings).toHaveLength(2);
});

test('someone with Manage Events removes an entrant and settles a match, each after a question', {
  timeout: MINUTE,
}, async () => {
  const discord = await openBot();
  const { ann, bob, cat, dan, world, server } = discord;
  const odd = discord.addPerson('**@everyone** [x](y)');
  const hosts = world.members.addRole(server, 'Hosts', { permissions: ['ManageEvents'] });
  world.members.setRole(server, dan.user, hosts);
  const { card, present, now, round, boardOf } = await hostTournament(discord, [ann, bob, cat, odd], {
    format: 'knockout',
  });
  await dan.tap(card, 'Start');
  const [{ matchId }] = await round(1);
  const board = await boardOf(matchId);
  expect(board.text).toContain('Tournament #1');
  expect((await ann.in(board.channel).command('hint')).text).toContain('no hints in a tournament');

  const removal = await dan.select(await dan.tap(card, 'Organise'), ['Ann'], 'Remove an entrant');
  expect(now().entrants[0].status).toBe('in');
  const panel = await dan.tap(removal, 'Remove');
  const ruling = await dan.select(panel, ['Bob vs Cat']);
  expect(now().pairings[1].result).toBeNull();
  await dan.tap(ruling, 'Cat wins');

  const [final] = await round(2);
  for (const player of final.players)
    await player.in((await boardOf(final.matchId)).channel).command('move', { order: 'stay' });
  const details = await cat.tap(card, 'Details');
  expect((await cat.select(details, ['1'])).text).toContain('Bob vs **Cat** · organiser’s ruling');
  await cat.tap(await cat.tap(await until(present), 'Leave'), 'Withdraw');
  const last = await ann.sees(({ text, pinged }) => pinged.length > 0 && text.includes('Champion'));
  expect(last.text).toContain(String.raw`Champion: \*\*\@everyone\*\* \[x\]\(y\)`);
  expect(last.pinged).toEqual([odd.id, cat.id]);
});

test('a deleted card is posted again, and a deleted channel cancels the tournament', async () => {
  const discord = await openBot();
  const { ann, world, server, store } = discord;
  const channel = world.addChannel(server, 'events');
  const host = ann.in(channel);
  const { card, now, round, boardOf } = await hostTournament({ ...discord, ann: host }, [host], {
    format: 'swiss',
  });
  const tooFew = await host.tap(card, 'Start');
  await host.select(tooFew, ['Fill with bots up to 4']);
  world.deleteMessage(card.message);
  await host.tap(await host.sees('fill it up to 4'), 'Start');
  await boardOf((await round(1))[0].matchId);

  world.deleteChannel(channel);
  await until(() => now().cancelReason === 'unreachable');
  expect(store.matches.openIdsIn(server.id)).toEqual([]);
  await ann.sees('**Tournament #1** is called off');
});

test('a card that has nothing new to show still follows its channel’s permissions and deletion', async () => {
  const discord = await openBot();
  const { ann, world, server } = discord;
  const channel = world.addChannel(server, 'events');
  const { card, now } = await hostTournament({ ...discord, ann: ann.in(channel) }, [], { format: 'swiss' });
  await until(() => discord.store.messages.shownBy(card.id)?.shownRevision);
  world.denyBot(channel, ['AttachFiles']);
  await until(() => card.now.text.includes('The tournament waits'));
  world.denyBot(channel, []);
  await until(() => !card.now.text.includes('The tournament waits'));
  world.deleteChannel(channel);
  await until(() => now().cancelReason === 'unreachable');
});

test('someone who comes late finds Come back under the match that they missed', async () => {
  const discord = await openBot();
  const { ann, bob, cat } = discord;
  const { card, present, now, round, boardOf, stayAway } = await hostTournament(discord, [ann, bob, cat], {
    format: 'league',
  });
  await ann.tap(card, 'Start');
  const [match] = await round(1);
  const board = await boardOf(match.matchId);
  expect(present().buttons.map(({ label }) => label)).not.toContain('Come back');
  await stayAway(match, bob);
  await until(() => present()?.buttons.some(({ label }) => label === 'Come back'));
  expect(board.now.text).toContain('unrated');
  expect(board.now.buttons.map(({ label }) => label)).toEqual([
    'Replay',
    'Review',
    'Today’s puzzle',
    'Tournament #1',
    'Come back',
  ]);
  expect((await bob.tap(board, 'Come back')).text).toContain('You are back');
  expect(now().entrants[1]).toMatchObject({ name: 'Bob', status: 'in' });
});

test('an entrant who leaves the server loses by a walkover, and is waited for only once', async () => {
  const discord = await openBot();
  const { ann, bob, cat, world, server, store } = discord;
  const { card, now, round, lose, stayAway } = await hostTournament(discord, [ann, bob, cat], {
    format: 'league',
  });
  world.members.remove(server, bob.user);
  await ann.tap(card, 'Start');
  await stayAway((await round(1))[0], bob);
  await lose((await round(2))[0], cat);
  await ann.sees(/Champion.*Ann/);
  expect(now().pairings.flatMap(({ second, settledBy }) => (second ? settledBy : []))).toEqual([
    'walkover',
    'play',
    'walkover',
  ]);
  expect([1, 2, 3].map((id) => store.matches.find(id)?.rated)).toEqual([false, true, undefined]);
});

test('ending a tournament’s match in /settings asks for its result, and its players are told', async () => {
  const discord = await openBot();
  const { ann, bob, cat } = discord;
  const { card, now, round, boardOf } = await hostTournament(discord, [bob, cat], { format: 'swiss' });
  await ann.tap(card, 'Start');
  const [{ matchId }] = await round(1);
  const board = await boardOf(matchId);
  const panel = await ann.command('settings');
  const question = await ann.select(panel, [panel.selects.at(-1).options[0].label]);
  await ann.tap(question, 'Cat wins');
  await until(() => board.now.text.includes('**Cat** wins (organiser’s ruling)'));
  expect(now().pairings).toMatchObject([{ result: 'second', replays: 0 }]);
});

test('a weekly tournament stops where /settings no longer allows matches', async () => {
  const discord = await openBot();
  const { ann, bob, cat, store, world, server } = discord;
  const options = { format: 'swiss', starts: 'in 2 hours', repeat: true };
  const { id, card, now } = await hostTournament(discord, [bob, cat], options);
  store.servers.update(server.id, { allowedChannels: [world.addChannel(server, 'games').id] });
  await until(() => discord.store.messages.shownBy(card.id)?.shownRevision);
  expect((await ann.tap(card, 'Start')).text).toContain('no longer allowed');
  tournamentTable(store).setDueAt(id, Date.now());
  await until(() => now().endedAt || now().dueAt === now().startsAt);
  expect(now().cancelReason).toBe('wrongChannel');
  expect(tournamentTable(store).currentIdsIn(server.id)).toEqual([]);
});

test('a button does not reach another tournament that has been given its number after a restore', async () => {
  const discord = await openBot();
  const { bob, cat, store } = discord;
  const { card, now } = await hostTournament(discord, [bob], { format: 'swiss' });
  store.sql.run("UPDATE tournaments SET key = 'else'", {});
  expect((await cat.tapAsSeen(card, 'Join')).text).not.toContain('Tournament #1');
  expect(now().entrants).toMatchObject([{ name: 'Bob' }]);
  const list = await cat.command('tournament list');
  expect((await cat.select(list, [list.selects[0].options[0].label])).text).toContain('Bob');
});
