import { expect, test, vi } from 'vitest';
import { noteDeparture, noteMember } from '../../../src/features/ratings/members.ts';
import { ann, bob, PLACE } from '../../match/support.ts';
import { openLadder } from './support.ts';

const { serverId } = PLACE;
const anna = { ...ann, name: 'Anna' };

test('someone who was just seen costs no SQL, until their name changes', () => {
  const { store, beat, table } = openLadder();
  beat(ann, bob);
  noteMember(store, serverId, ann);
  const reads = vi.spyOn(store.sql, 'column');
  noteMember(store, serverId, ann);
  expect(reads).not.toHaveBeenCalled();
  noteMember(store, serverId, anna);
  expect(table('all')).toEqual(['1 Anna', '2 Bob']);
});

test('someone who was renamed during their first match has the new name from their next tap', () => {
  const { store, beat, table } = openLadder();
  noteMember(store, serverId, anna);
  beat(ann, bob);
  noteMember(store, serverId, anna);
  expect(table('all')).toEqual(['1 Anna', '2 Bob']);
});

test('someone who leaves and is back at once is on the leaderboard from their next tap', () => {
  const { store, beat, table } = openLadder();
  beat(ann, bob);
  noteMember(store, serverId, ann);
  noteDeparture(store, serverId, ann.id);
  noteMember(store, serverId, ann);
  expect(table('all')).toEqual(['1 Ann', '2 Bob']);
});
