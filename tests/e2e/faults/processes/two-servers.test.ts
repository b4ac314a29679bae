import { expect, test } from 'vitest';
import { addStrangers, boardOf } from '../../strangers.ts';
import { openHost } from '../hosting.ts';

test('two servers on two processes play one match to its end, with a kill in the middle', async () => {
  const host = await openHost();
  const people = addStrangers(host);
  const serve = (SHARDS) => host.serve({ SHARD_COUNT: '2', SHARDS });
  const [first] = await Promise.all(['0', '1'].map(serve));
  const boardsAt = (pattern) => Promise.all(people.map((person) => boardOf(host, person, pattern)));
  const stay = ({ player }) => player.command('move', { order: 'stay' });

  for (const person of people) await person.command('find');
  const [ours, theirs] = await boardsAt(/(Turn|Tour) 1 /);
  await Promise.all([ours, theirs].map(stay));
  await boardsAt(/(Turn|Tour) 2 /);

  // The process that runs the match's clock dies with an order in, and the other one plays that turn.
  await stay(ours);
  await first.kill();
  await stay(theirs);
  await boardOf(host, people[1], /Tour 3 /);
  await serve('0');
  await boardsAt(/(Turn|Tour) 3 /);

  while (!host.store.matches.get(1).endedAt) {
    const answers = await Promise.all([ours, theirs].map(stay));
    for (const [n, answer] of answers.entries())
      if (answer.text.startsWith('⚠️')) await [ours, theirs][n].player.tap(answer, /^confirm/);
  }
  await boardsAt(/🏆|🤝/);
  const match = host.store.matches.get(1);
  expect(match).toMatchObject({ state: 'finished', ladderId: 'world', rated: true });
  expect(match.players.map(({ missedTurns }) => missedTurns)).toEqual([0, 0]);
});
