import { expect, test } from 'vitest';
import { submit } from '../../../src/match/submit.ts';
import { STAY } from '../../e2e/faults/watched.ts';
import { openVenue } from './support.ts';

test('commands, a late tap and the replay work in a round with more seats than letters or looks', async () => {
  const { ann, bob, store, traffic, round, passTurn, skipTo } = await openVenue();
  const show = await ann.command('party', { rounds: 1 });
  const { id } = round();
  for (let guest = 1; guest <= 40; guest++) {
    submit(store, id, {
      kind: 'join',
      person: { id: `${guest}`, name: 'Guest' },
      isNewcomer: false,
      busy: [],
    });
    if (guest <= 24) submit(store, id, { kind: 'leave', userId: `${guest}` });
  }
  const anns = await ann.tap(show, 'Play');
  await bob.tap(show, 'Play');
  const bobs = await bob.command('board');
  expect([bobs.isPrivate, bobs.pictures.length]).toEqual([true, 1]);

  expect(await ann.tap(anns, STAY)).toMatchObject({ id: anns.id, text: expect.stringContaining('✓ Turn 1') });
  expect((await bob.type('/move stay')).text).toContain('✓ Turn 1');
  expect((await bob.command('board', { text: true })).text).toContain('Bob');
  expect((await bob.command('matches')).text).toContain('48 players');
  await passTurn();
  const late = await ann.tapAsSeen(anns, STAY);
  expect([late.id, late.text]).toEqual([anns.id, expect.stringMatching(/Turn 2.*⏱️ Move/s)]);
  const steppedOut = await bob.command('resign');
  expect(steppedOut.text).toContain('stepped out');
  expect(steppedOut.buttons[0].label).toBe('Play');
  expect((await bob.type('/move up')).text).toContain('not on the field');
  expect(traffic.requests('followUp')).toEqual([]);

  await skipTo();
  expect((await ann.sees('🏆')).text).toContain('42 people');
  const past = await ann.command('replay');
  for (const end of ['⏮️', '⏭️']) expect((await ann.tap(past, end)).text).not.toContain('undefined');
}, 60_000);
