// From two waits to a match, and back into the queue if it never gets going.
import { MINUTE, SECOND } from '../../lib/durations.ts';
import { boardOf } from '../../match/boards.ts';
import { createMatch, ladderBetween } from '../../match/create.ts';
import { playerOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { Refusal } from '../../text/refusal.ts';
import type { Wait } from './store.ts';
import { changeWait, checkFreeToPlay, discardWait, endWait, sendToFront, withOwnWait } from './waiting.ts';

/** Someone who has done nothing for longer may have walked away. */
const SURELY_THERE = MINUTE;

const TIME_TO_ANSWER = 30 * SECOND;

/**
 * Starts a match between two waits, or first asks whoever may have walked away. Does nothing if either has changed
 * since it was chosen. Needs a transaction.
 */
export function introduce(store: Store, firstId: number, secondId: number): void {
  const [first, second] = [firstId, secondId].map((id) => store.waits.find(id));
  if (first?.state !== 'waiting' || second?.state !== 'waiting' || first.pool !== second.pool) return;
  if (dropBusy(store, [first, second])) return;
  const now = Date.now();
  const isThere = ({ pace, seenAt }: Wait) => pace !== 'live' || now - seenAt <= SURELY_THERE;
  if (isThere(first) && isThere(second)) {
    startMatch(store, first, second);
    return;
  }
  const ask = (wait: Wait, partner: Wait) =>
    changeWait(store, wait, {
      partnerId: partner.id,
      answerBy: now + TIME_TO_ANSWER,
      ...(isThere(wait) ? { state: 'ready' } : { state: 'asked', asks: wait.asks + 1 }),
    });
  ask(first, second);
  ask(second, first);
}

/** Notes that a person is there, and starts their match if that was all that it waited for. */
export function confirmPresence(store: Store, waitId: number, userId: string): Wait | Refusal {
  return withOwnWait(store, waitId, userId, (before) => {
    const state = before.state === 'asked' ? 'ready' : before.state;
    const wait = changeWait(store, before, { state, seenAt: Date.now() });
    const partner = store.waits.find(wait.partnerId);
    if (partner?.state !== 'ready' || partner.partnerId !== wait.id) return wait;
    if (dropBusy(store, [wait, partner])) return wait;
    if (partner.pool === wait.pool) startMatch(store, wait, partner);
    else for (const each of [wait, partner]) sendToFront(store, each);
    return wait;
  });
}

/** Ends the search of anyone who has since taken on all that they may. Says whether there was such a one. */
function dropBusy(store: Store, waits: readonly Wait[]): boolean {
  const busy = waits.filter((wait) => checkFreeToPlay(store, wait));
  for (const { id } of busy) endWait(store, store.waits.get(id), 'missed');
  return busy.length > 0;
}

function startMatch(store: Store, first: Wait, second: Wait): void {
  const waits = [first, second];
  const { id } = createMatch(store, {
    game: first.game,
    pace: first.pace,
    level: 'normal',
    origin: 'queue',
    noShow: 'callOff',
    ladderId: ladderBetween(waits.map(({ place }) => place)),
    seats: waits.map(({ id, userId, name, place }, team) => ({
      team,
      kind: 'person',
      userId,
      name,
      place,
      inheritedBoardId: store.messages.of('wait', id)[0]?.id,
    })),
  });
  for (const wait of waits) {
    store.waits.save({ ...wait, state: 'paired', partnerId: null, matchId: id });
    // Two people in one channel share a board, which leaves a card over.
    for (const card of store.messages.of('wait', wait.id)) {
      store.staleMessages.add(card);
      store.messages.remove(card.id);
    }
  }
}

/** Ends a wait whose time is up. Needs a transaction. */
export function timeOut(store: Store, overdue: Wait): void {
  // If neither has answered, neither goes back into the queue.
  const partner = store.waits.find(overdue.partnerId);
  if (partner?.state === 'asked' && partner.partnerId === overdue.id)
    changeWait(store, partner, { state: 'missed' });
  if (overdue.state === 'ready') sendToFront(store, overdue);
  else endWait(store, overdue, overdue.state === 'asked' ? 'missed' : 'expired');
}

/** Lets go of a paired wait, or puts it back at the front if the other side never showed up. Needs a transaction. */
export function settle(store: Store, wait: Wait): void {
  if (!wasLetDown(store, wait)) {
    discardWait(store, wait);
    return;
  }
  store.messages.add('wait', wait.id, wait.place);
  sendToFront(store, wait);
}

function wasLetDown(store: Store, { matchId, userId }: Wait): boolean {
  const match = store.matches.find(matchId ?? 0);
  const player = match && playerOf(match, userId);
  if (!player || match.turn > 1) return false;
  if (match.callOffReason === 'neverMoved') return player.resignedTurn === null;
  const board = boardOf(store, player);
  return match.callOffReason === 'unreachable' && !!board && !board.lost && !board.blockedBy;
}
