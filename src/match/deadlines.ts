import { MINUTE, SECOND } from '../lib/durations.ts';
import type { Match } from './rules/match.ts';
import type { Store } from './store.ts';
import { boardOf, isCutOff } from './boards.ts';
import { fateOf } from '../features/settings/end-match.ts';
import { restartClock } from './follow-delivery.ts';
import { duePeople, type LoadedMatch, loadMatch } from './loaded-match.ts';
import { isSolo, peopleIn } from './rules/players.ts';
import { callOff } from './rules/ending.ts';
import {
  isClockRunning,
  longestPause,
  MISSES_THAT_RESIGN,
  TIME_AFTER_LONG_PAUSE,
  TIME_TO_COME_BACK,
  timeAllowed,
  timeLeftIn,
} from './rules/time-control.ts';
import { advance, resignPlayers } from './rules/turn.ts';

/** A deadline that moves by less is not worth an edit of its board, unless Discord is counting its seconds. */
const NOTICEABLE_SHIFT = 15 * SECOND;
const COUNTED_IN_SECONDS = 2 * MINUTE;

/** Does what a match's deadline calls for, unless an order got there first. */
export function expire(store: Store, matchId: number, wasTurnedAway = (_userId: string) => false): void {
  store.transaction(() => {
    const match = store.matches.find(matchId);
    if (!match || match.deadline === null || match.deadline > Date.now()) return;
    if (match.deadlineKind === 'pause') endPause(store, match);
    else if (match.state === 'gathering') callOff(store, match, 'expired');
    else timeOutTurn(store, match, wasTurnedAway);
  });
}

function endPause(store: Store, match: Match): void {
  const loaded = loadMatch(store, match);
  const cutOff = match.players.filter((player) => {
    const board = boardOf(store, player);
    // Without the bot a lone player has nowhere to play on, and keeps nobody waiting.
    const isExcused = isSolo(match) && store.servers.hasRemovedBot(player.serverId);
    return board && isCutOff(board) && loaded.status.playing[player.seat] && !isExcused;
  });
  const fate = fateOf(match, cutOff);
  if (fate === 'callOff') callOff(store, match, 'unreachable');
  else if (fate === 'wait') waitOn(store, match);
  else {
    // It is not a loss on time.
    fate.missedTurns = 0;
    resignPlayers(store, loaded, [fate]);
  }
}

/** The turn begins anew, so that the match goes on only once everyone is back. */
function waitOn(store: Store, match: Match): void {
  if (timeLeftIn(match) < TIME_AFTER_LONG_PAUSE)
    for (const { seat } of peopleIn(match)) store.orders.withdraw(match, seat);
  const deadline = Date.now() + longestPause(match);
  store.matches.setClock(match.id, { deadline, deadlineKind: 'pause', timeLeft: TIME_AFTER_LONG_PAUSE });
}

/** Gives more time to a turn that has run out, if we turned away an order that it lacks. Needs a transaction. */
export function repayDebts(
  store: Store,
  loaded: LoadedMatch,
  wasTurnedAway: (userId: string) => boolean,
): boolean {
  const owed = duePeople(loaded).filter(({ userId }) => userId && wasTurnedAway(userId));
  if (owed.length > 0) restartClock(store, loaded.match, TIME_TO_COME_BACK);
  return owed.length > 0;
}

function timeOutTurn(store: Store, match: Match, wasTurnedAway: (userId: string) => boolean): void {
  const loaded = loadMatch(store, match);
  if (repayDebts(store, loaded, wasTurnedAway)) return;
  const late = duePeople(loaded);
  for (const player of late) player.missedTurns++;
  const gone = late.filter(
    ({ missedTurns }) => missedTurns >= MISSES_THAT_RESIGN || isSolo(match) || match.turn === 1,
  );
  for (const { seat } of late.filter((player) => !gone.includes(player))) {
    store.orders.put(match, seat, loaded.game.safeOrder(loaded.view, seat), 'clock');
  }
  match.deadline = null;
  if (gone.length > 0) resignPlayers(store, loaded, gone);
  else advance(store, match);
}

/** Gives a match the time that it had when its players were last served. Needs a transaction. */
export function giveTimeBack(store: Store, match: Match, servedAt: number): void {
  const { id, deadline, deadlineKind } = match;
  if (deadline === null) return;
  const now = Date.now();
  const timeLeft = Math.max(deadline - servedAt, TIME_TO_COME_BACK);
  const isNoticed = now + timeLeft - deadline >= NOTICEABLE_SHIFT || timeLeft < COUNTED_IN_SECONDS;
  const isOnBoard = (isClockRunning(match) || deadlineKind === 'delivery') && !isSolo(match);
  // After a long pause a turn has more time than its pace allows.
  const most = Math.max(timeAllowed(match), isClockRunning(match) ? deadline - now : 0);
  if (isOnBoard && isNoticed) restartClock(store, match, Math.min(timeLeft, most));
  else store.matches.setDeadline(id, now + timeLeft);
}
