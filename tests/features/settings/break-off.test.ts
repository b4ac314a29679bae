import { expect, test, vi } from 'vitest';
import { endForServer } from '../../../src/features/settings/end-match.ts';
import { expire } from '../../../src/match/deadlines.ts';
import { reportBoards } from '../../../src/match/follow-delivery.ts';
import { leaveServer } from '../../../src/match/jobs/erasure.ts';
import { submit } from '../../../src/match/submit.ts';
import { ann, bob, cat, openClub, PLACE, refusal } from '../../match/support.ts';
import { homeOf, openQueue } from '../queue/support.ts';

const block = (blocker) => (store, board) => store.messages.block(board.id, blocker, 0);
const deleteChannel = (store, board) => store.messages.markLost(board.id);
const removeBot = (store, board) => leaveServer(store, board.serverId);
const WAYS = [
  ['deletes the channel', deleteChannel],
  ['takes a permission away', block('forbidden')],
  ['has AutoMod refuse the board', block('refused')],
  ['removes the bot', removeBot],
];

/** Cuts a match's last board off and waits the pause out. Gives each person's verdict. */
function cutOff({ store, match }, id, how) {
  how(store, store.messages.of('match', id).at(-1));
  reportBoards(store, id);
  if (!match(id).endedAt) vi.setSystemTime(match(id).deadline);
  expire(store, id);
  const people = match(id).players.filter(({ userId }) => userId);
  return people.map(({ verdict, ratingAfter }) => (ratingAfter ? `rated ${verdict}` : verdict));
}

test.each([
  ...WAYS,
  ['ends it in /settings', (store, board) => endForServer(store, board.subjectId, board.serverId)],
])('a stranger whose server %s loses', async (_, how) => {
  const queue = openQueue();
  const id = await queue.pair(ann, bob);
  queue.playTurn(id);
  expect(queue.board(id, 1).serverId).toBe(homeOf(bob).serverId);
  expect(cutOff(queue, id, how)).toEqual(['rated won', 'rated lost']);
});

test.each([
  ['Discord is at fault', block('outage'), 1, null],
  ['no turn has been played', deleteChannel, 0, 'void'],
])('a stranger loses nothing if %s', async (_, how, turns, verdict) => {
  const queue = openQueue();
  const id = await queue.pair(ann, bob);
  if (turns) queue.playTurn(id);
  expect(cutOff(queue, id, how)).toEqual([verdict, verdict]);
});

test.each(WAYS)('where two share a server and someone %s, their match waits', (_, how) => {
  const club = openClub();
  const id = club.duel();
  club.playTurn(id);
  for (const _ of [1, 2, 3]) expect(cutOff(club, id, how)).toEqual([null, null]);
});

test.each([
  ['deletes the channel', 'rated lost', deleteChannel],
  ['shuts the bot out', 'rated lost', block('forbidden')],
  ['is in an outage', null, block('outage')],
  ['has no bot in the server to play with', null, removeBot],
])('alone against bots, whoever %s for a week gets %s', (_, verdict, how) => {
  const club = openClub();
  const id = club.open();
  club.playTurn(id);
  expect(cutOff(club, id, how)).toEqual([verdict]);
});

test('a manager who is out of a match cannot end it for the rest, and another manager can', () => {
  const { store, duel, playTurn } = openClub();
  const id = duel(ann, bob, { bots: 2 });
  playTurn(id);
  submit(store, id, { kind: 'resign', userId: ann.id });
  expect(endForServer(store, id, PLACE.serverId, ann.id)).toMatchObject(refusal('ownMatch'));
  expect(endForServer(store, id, PLACE.serverId, cat.id)).toMatchObject({ callOffReason: 'moderator' });
});
