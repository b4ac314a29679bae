// From two entries to a match, and back into the queue if it never gets going.

import { MINUTE, SECOND } from '../../lib/durations.ts';
import { boardOf } from '../../match/boards.ts';
import { createMatch, ladderBetween } from '../../match/create.ts';
import { playerOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { Refusal } from '../../text/refusal.ts';
import {
  changeEntry,
  checkFreeToPlay,
  discardEntry,
  endEntry,
  sendToFront,
  withOwnEntry,
} from './entries.ts';
import type { QueueEntry } from './store.ts';
import { queueTable } from './store.ts';

/** Someone who has done nothing for longer may have walked away. */
const SURELY_THERE = MINUTE;

const TIME_TO_ANSWER = 30 * SECOND;

/**
 * Starts a match between two entries, or first asks whoever may have walked away. Does nothing if either has changed
 * since it was chosen. Needs a transaction.
 */
export function pair(store: Store, firstId: number, secondId: number): void {
  const [first, second] = [firstId, secondId].map((id) => queueTable(store).find(id));
  if (first?.state !== 'waiting' || second?.state !== 'waiting' || first.pool !== second.pool) return;
  if (dropBusy(store, [first, second])) return;
  const now = Date.now();
  const isThere = ({ pace, seenAt }: QueueEntry) => pace !== 'live' || now - seenAt <= SURELY_THERE;
  if (isThere(first) && isThere(second)) {
    startMatch(store, first, second);
    return;
  }
  const ask = (entry: QueueEntry, partner: QueueEntry) =>
    changeEntry(store, entry, {
      partnerId: partner.id,
      answerBy: now + TIME_TO_ANSWER,
      ...(isThere(entry) ? { state: 'ready' } : { state: 'asked', asks: entry.asks + 1 }),
    });
  ask(first, second);
  ask(second, first);
}

/** Notes that a person is there, and starts their match if that was all that it waited for. */
export function confirmPresence(store: Store, entryId: number, userId: string): QueueEntry | Refusal {
  return withOwnEntry(store, entryId, userId, (before) => {
    const state = before.state === 'asked' ? 'ready' : before.state;
    const entry = changeEntry(store, before, { state, seenAt: Date.now() });
    const partner = queueTable(store).find(entry.partnerId);
    if (partner?.state !== 'ready' || partner.partnerId !== entry.id) return entry;
    if (dropBusy(store, [entry, partner])) return entry;
    if (partner.pool === entry.pool) startMatch(store, entry, partner);
    else for (const each of [entry, partner]) sendToFront(store, each);
    return entry;
  });
}

/** Ends the search of anyone who has since taken on all that they may. Says whether there was such a one. */
function dropBusy(store: Store, entries: readonly QueueEntry[]): boolean {
  const busy = entries.filter((entry) => checkFreeToPlay(store, entry));
  for (const { id } of busy) endEntry(store, queueTable(store).get(id), 'missed');
  return busy.length > 0;
}

function startMatch(store: Store, first: QueueEntry, second: QueueEntry): void {
  const entries = [first, second];
  const { id } = createMatch(store, {
    game: first.game,
    pace: first.pace,
    origin: 'queue',
    ladderId: ladderBetween(entries.map(({ place }) => place)),
    seats: entries.map(({ id, userId, name, place }, team) => ({
      team,
      kind: 'person',
      userId,
      name,
      place,
      inheritedBoardId: store.messages.of('wait', id)[0]?.id,
    })),
  });
  for (const entry of entries) {
    queueTable(store).save({ ...entry, state: 'paired', partnerId: null, matchId: id });
    // Two people in one channel share a board, which leaves a card over.
    for (const card of store.messages.of('wait', entry.id)) {
      store.staleMessages.add(card);
      store.messages.remove(card.id);
    }
  }
}

/** Ends an entry whose time is up. Needs a transaction. */
export function timeOut(store: Store, overdue: QueueEntry): void {
  // If neither has answered, neither goes back into the queue.
  const partner = queueTable(store).find(overdue.partnerId);
  if (partner?.state === 'asked' && partner.partnerId === overdue.id)
    changeEntry(store, partner, { state: 'missed' });
  if (overdue.state === 'ready') sendToFront(store, overdue);
  else endEntry(store, overdue, overdue.state === 'asked' ? 'missed' : 'expired');
}

/** Lets go of a paired entry, or puts it back at the front if the other side never showed up. Needs a transaction. */
export function releaseOrRequeue(store: Store, entry: QueueEntry): void {
  if (!wasLetDown(store, entry)) {
    discardEntry(store, entry);
    return;
  }
  store.messages.add('wait', entry.id, entry.place);
  sendToFront(store, entry);
}

function wasLetDown(store: Store, { matchId, userId }: QueueEntry): boolean {
  const match = store.matches.find(matchId ?? 0);
  const player = match && playerOf(match, userId);
  if (!player || match.turn > 1) return false;
  if (match.callOffReason === 'neverMoved') return player.resignedTurn === null;
  const board = boardOf(store, player);
  return match.callOffReason === 'unreachable' && !!board && !board.lost && !board.blockedBy;
}
