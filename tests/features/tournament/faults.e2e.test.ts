import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/lib/durations.ts';
import { openHost } from '../../e2e/faults/hosting.ts';
import { until } from '../../e2e/support/until.ts';
import { hostTournament } from './host.ts';

test('a Swiss of seven outlives an absent player and a kill between rounds', {
  timeout: 2 * MINUTE,
}, async () => {
  const host = await openHost();
  const { ann, bob, cat, dan, store, pings } = host;
  const people = [ann, bob, cat, dan, ...['Eve', 'Fay', 'Gus'].map((name) => host.addPerson(name))];
  const weakerOf = ({ players }) => people.findLast((person) => players.includes(person));
  const bot = await host.serve();
  const { card, present, now, round, boardOf, lose, stayAway } = await hostTournament(host, people, {
    format: 'swiss',
  });
  await ann.tap(card, 'Start');

  const first = await round(1);
  const boards = await Promise.all(first.map(({ matchId }) => boardOf(matchId)));
  expect(host.threads()).toHaveLength(3);
  await until(() => boards.every(({ id, channel }) => present()?.text.includes(`/${channel.id}/${id})`)));
  expect(present().text).toContain('✓ **Gus** · bye');
  await stayAway(first[0], dan);
  for (const match of first.slice(1)) await lose(match, weakerOf(match));
  await bot.kill();

  const again = await host.serve();
  const played = [...first];
  for (const number of [2, 3]) {
    for (const match of await round(number)) {
      played.push(match);
      await lose(match, weakerOf(match));
    }
  }

  const last = await ann.sees(
    (message) => message.text.includes('Champion: Ann') && message.pinged.length > 0,
  );
  expect(last.text).toMatch(/🥈 \w+\n🥉 \w+/);
  expect(last.pinged).toHaveLength(3);
  expect(last.pictures[0].alt).toMatch(/1\. Ann 6; .* 7\. Dan 0/);
  expect(played.map(({ matchId }) => matchId).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(store.matches.find(10)).toBeUndefined();
  expect(now().entrants[3]).toMatchObject({ name: 'Dan', status: 'absent' });
  for (const person of people) {
    const withBoard = pings.filter(
      ({ who, message }) => who === person.id && message.text.includes('Turn 1'),
    );
    expect(withBoard).toHaveLength(played.filter(({ players }) => players.includes(person)).length);
  }
  expect(played.filter(({ players }) => players.includes(dan))).toHaveLength(1);
  expect((await bob.command('profile', { player: ann })).text).toContain('Champion of 1 tournament: #1');
  expect((await bob.command('tournament list')).text).toContain('🏆 Ann');
  for (const { output } of [bot, again]) expect(output.stdout).not.toContain('"level":50');
});
