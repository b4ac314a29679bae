import { expect, test } from 'vitest';
import { noteDeparture } from '../../../src/features/ratings/members.ts';
import { tidyLadders } from '../../../src/features/ratings/standings.ts';
import { exclusionTable } from '../../../src/features/ratings/store/exclusions.ts';
import { closeSeason, seasonShown } from '../../../src/features/seasons/seasons.ts';
import { DAY } from '../../../src/lib/durations.ts';
import { forgetPerson } from '../../../src/match/jobs/erasure.ts';
import { ann, bob, cat, PLACE } from '../../match/support.ts';
import { openLadder, settle, times, voidMatch, wait } from './support.ts';

const { serverId } = PLACE;

/** Ann has won last season, ahead of Bob and Cat. */
function afterASeason() {
  const ladder = openLadder();
  const { store, beat } = ladder;
  const annsWins = times(4, () => settle(store, [ann, cat], [1, 2]).id);
  times(3, () => beat(bob, cat));
  wait(31 * DAY);
  closeSeason(store, seasonShown(store, serverId, 'last-season'));
  return { ...ladder, annsWins };
}

test.for([
  ['is erased', null, ({ store }) => forgetPerson(store, ann.id)],
  ['leaves the server', 'Ann', ({ store }) => noteDeparture(store, serverId, ann.id)],
  ['is taken off', null, ({ store }) => exclusionTable(store).set(serverId, ann.id, 'manager')],
  ['has two wins voided', 'Ann', ({ store, annsWins }) => times(2, (n) => voidMatch(store, annsWins[n]))],
  ['has every match voided', null, ({ store, annsWins }) => annsWins.map((id) => voidMatch(store, id))],
])('last season’s places stand when its champion %s', ([, name, change]) => {
  const ladder = afterASeason();
  change(ladder);
  for (const isAmongPeople of [false, true])
    expect(ladder.table('last-season', isAmongPeople)).toEqual([`1 ${name}`, '2 Bob', '3 Cat']);
  expect(ladder.table('all')).not.toContain('1 null');
});

test('someone erased keeps a nameless place in last week’s table, until that goes, and none in this week’s', () => {
  const { store, beat, table } = openLadder();
  beat(ann, bob);
  wait(7 * DAY);
  beat(ann, bob);
  forgetPerson(store, ann.id);
  expect(['last-week', 'week', 'season'].map((it) => table(it))).toEqual([
    ['1 null', '2 Bob'],
    ['1 Bob'],
    [],
  ]);
  wait(7 * DAY);
  tidyLadders(store);
  expect(store.sql.column('SELECT DISTINCT userId FROM skills', {})).toEqual([bob.id]);
});

test('someone who was taken off stays off however often they are erased, until they are put back', () => {
  const { store, beat, table } = openLadder();
  store.servers.add(serverId);
  exclusionTable(store).set(serverId, ann.id, 'manager');
  for (let round = 0; round < 2; round++) {
    times(2, () => forgetPerson(store, ann.id));
    expect(exclusionTable(store).removedIds(serverId)).toEqual([]);
    beat(ann, bob);
    expect([table('all'), exclusionTable(store).removedIds(serverId)]).toEqual([['1 Bob'], [ann.id]]);
  }
  forgetPerson(store, ann.id);
  exclusionTable(store).set(serverId, ann.id, null);
  beat(ann, bob);
  expect(table('all')).toEqual(['1 Ann', '2 Bob']);
});
