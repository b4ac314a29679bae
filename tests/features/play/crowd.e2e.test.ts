import { expect, test } from 'vitest';
import { play } from '../../../src/features/play/index.ts';
import { replay } from '../../../src/features/replay/index.ts';
import { createMatch } from '../../../src/match/create.ts';
import { expire } from '../../../src/match/deadlines.ts';
import { submit } from '../../../src/match/submit.ts';
import { STAY } from '../../e2e/faults/watched.ts';
import { turnOf } from '../../e2e/playing.ts';
import { blankReplays } from '../../e2e/support/blank-replays.ts';
import { openBot } from '../../e2e/support/bot.ts';
import { setDeadline } from '../../e2e/support/deadline.ts';
import { until } from '../../e2e/support/until.ts';
import { crowdSpec } from '../../match/support.ts';

test('a crowd plays from close-ups, with one channel edit a turn and no follow-up', async () => {
  const { ann, bob, store, traffic } = await openBot({ parts: { features: [play, replay] } });
  const place = { serverId: ann.channel.server.id, channelId: ann.channel.id };
  const { id } = store.transaction(() => createMatch(store, crowdSpec(place)));
  const join = (userId, name) =>
    submit(store, id, { kind: 'join', person: { id: userId, name }, isNewcomer: false, busy: [] });
  // More seats than there are letters or looks.
  for (let guest = 0; guest < 40; guest++) {
    join(String(guest + 1), 'Guest');
    if (guest < 20) submit(store, id, { kind: 'leave', userId: String(guest + 1) });
  }
  join(ann.id, 'Ann');
  join(bob.id, 'Bob');
  function close() {
    setDeadline(store, id, Date.now() - 1);
    expire(store, id);
  }
  const show = await ann.sees('Turn 1');
  const [anns, bobs] = [await ann.command('board'), await bob.command('board')];
  expect(anns).toMatchObject({ isPrivate: true, text: expect.stringContaining('of 44') });
  traffic.clearLog();

  expect(await ann.tap(anns, STAY)).toMatchObject({ id: anns.id, text: expect.stringContaining('✓ Turn 1') });
  expect((await bob.type('/move stay')).text).toContain('✓ Turn 1');
  expect((await bob.command('board', { text: true })).text).toContain('Bob');
  expect((await bob.command('matches')).text).toContain('44 players');
  close();
  await until(() => [show, anns, bobs].every(({ now }) => turnOf(now) === 2));
  const late = await ann.tapAsSeen(anns, STAY);
  expect([late.id, late.text]).toEqual([anns.id, expect.stringContaining('No order yet')]);
  expect((await bob.command('resign')).text).toContain('stepped out');
  await until(() => bobs.now.buttons.length === 0);
  expect((await bob.type('/move up')).text).toContain('not on the field');
  expect(['edit', 'send', 'followUp'].map((kind) => traffic.requests(kind).length)).toEqual([1, 0, 0]);

  store.transaction(() => {
    while (!store.matches.get(id).endedAt) close();
  });
  await until(() => [anns, bobs].every(({ now }) => now.text.includes('after 20 turns')));
  blankReplays();
  const past = await ann.command('replay');
  expect(past.pictures).toHaveLength(1);
  for (const end of ['⏮️', '⏭️']) expect((await ann.tap(past, end)).text).not.toContain('undefined');
}, 60_000);
