import { expect, test } from 'vitest';
import { announcementTable } from '../../../src/features/announcements/index.ts';
import { tournamentTable } from '../../../src/features/tournament/store/tournaments.ts';
import { MINUTE } from '../../../src/lib/durations.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { Seen } from '../../e2e/support/seen.ts';
import { until } from '../../e2e/support/until.ts';
import { hostTournament } from './host.ts';

const publicIn = (channel) =>
  [...channel.messages.values()].map((message) => new Seen(message)).filter(({ isPrivate }) => !isPrivate);

test('the channel gets a message a round and the final, and whoever waits is told for how long', {
  timeout: MINUTE,
}, async () => {
  const discord = await openBot();
  const { ann, bob, cat, dan, general, pings } = discord;
  const people = [ann, bob, cat, dan, discord.addPerson('Eve')];
  const fay = discord.addPerson('Fay');
  const options = { format: 'swiss', rounds: 2 };
  const { card, present, round, boardOf, lose } = await hostTournament(discord, people, options);
  people.push(fay);
  await ann.tap(card, 'Start');

  const first = await round(1);
  const boards = await Promise.all(first.map(({ matchId }) => boardOf(matchId)));
  expect(boards.map(({ channel }) => channel.thread.parent)).toEqual([general, general]);
  await until(() => publicIn(general).length === 1 && present()?.text.match(/^▶️/gm)?.length === 2);
  expect(present().text).toMatch(/Round 1 of 2.*Round 2 starts .* <t:\d+:R> at the latest.*watch <#\d+>/s);
  const byes = pings.filter(({ message }) => message.text.includes('no match this round'));
  expect(byes.map(({ who }) => who)).toEqual([people[4].id]);
  expect((await people[4].tap(present(), 'Today’s puzzle')).isPrivate).toBe(true);
  expect((await fay.tap(present(), 'Join')).text).toContain('from the next round on');

  await lose(first[0], first[0].players[1]);
  await until(() => boards[0].now.text.includes(`watch <#${boards[1].channel.id}>`));
  expect(boards[0].now.buttons.filter(({ emoji }) => emoji === '🧩')).toHaveLength(1);
  await lose(first[1], first[1].players[1]);

  const second = await round(2);
  expect(second.flatMap(({ players }) => players)).toContain(fay);
  const later = await Promise.all(second.map(({ matchId }) => boardOf(matchId)));
  const finals = second.filter((_, index) => later[index].channel === general);
  expect(finals).toHaveLength(1);
  expect(
    finals[0].players.filter((each) => each === fay || first.some(({ players }) => players[1] === each)),
  ).toEqual([]);
  for (const match of second) await lose(match, match.players[1]);
  await until(() => publicIn(general).filter(({ text }) => text.includes('Champion')).length === 2);
  await until(() => publicIn(general).length === 4);
  const [past, ...rest] = publicIn(general).map(({ text }) => text);
  expect(past).toContain('Round 1 of 2');
  expect(past.match(/^✓/gm)).toHaveLength(3);
  for (const { channel } of boards) expect(past).toContain(`/${channel.id})`);
  expect(rest.find((text) => text.includes('Round 2 of 2')).match(/^✓/gm)).toHaveLength(3);
});

test('a reminder pings the role once and asks who is there, and its title is only text', async () => {
  const discord = await openBot();
  const { ann, bob, cat, dan, store, world, server, pings } = discord;
  const role = world.members.addRole(server, 'Bombers', { mentionable: true });
  announcementTable(store).update(server.id, { lobbyRoleId: role.id });
  expect((await ann.command('tournament create', { format: 'league', rounds: 2 })).text).toContain(
    'for a Swiss',
  );
  const options = { format: 'knockout', starts: 'in 1 hour', title: '  **Cup**   @everyone [a](b) ' };
  const { id, card, now, round } = await hostTournament(discord, [bob, cat], options);
  const title = String.raw`**\*\*Cup\*\* \@everyone \[a\]\(b\)**`;
  expect(card.text).toContain(`${title} · Tournament #1`);

  store.sql.run('UPDATE entrants SET hereAt = 0', {});
  tournamentTable(store).setDueAt(id, Date.now());
  const reminder = await bob.sees('⏰');
  expect(reminder.text).toContain(title);
  expect(pings.map(({ who }) => who).sort()).toEqual([bob.id, cat.id, role.id].sort());

  // The organiser does not wait for the hour, so those who have not answered get a last call.
  await dan.tap(reminder, 'I’m here');
  expect((await ann.tap(card, 'Start')).text).toContain('asked who is there');
  await until(() => pings.length === 5);
  expect((await bob.tap(reminder, 'I’m here')).text).toContain('You are there');
  await until(() => card.now.text.includes('Bob ✓, Cat, Dan ✓'));
  await ann.tap(card, 'Start');
  await round(1);
  expect(now().entrants.map(({ name }) => name)).toEqual(['Bob', 'Dan']);
  expect(pings.filter(({ who }) => who === role.id)).toHaveLength(1);
});
