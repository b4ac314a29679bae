import { MINUTE } from '../lib/durations.ts';
import type { LiveMessage } from '../messages/live-message.ts';
import type { Match, MatchClock } from './rules/match.ts';
import type { Store } from './store.ts';
import { boardsPlayedFrom, showChange, turnToShow } from './boards.ts';
import { isUnderWay } from './rules/players.ts';
import { callOff } from './rules/ending.ts';
import { isClockRunning, longestPause, NO_CLOCK, TIME_TO_COME_BACK, timeLeftIn } from './rules/time-control.ts';

/** Once one player has a turn's board, its clock waits this long at most for the others'. */
const LONGEST_DELIVERY = 2 * MINUTE;

/**
 * Decides what the state of its players' boards means for a match. Its clock runs while all of them show the turn,
 * and it is paused while one is out of reach. Losing one before it is under way calls it off. Needs a transaction.
 */
export function reportBoards(store: Store, matchId: number): void {
  const match = store.matches.find(matchId);
  if (!match || match.endedAt) return;
  const boards = boardsPlayedFrom(store, match);
  if (!isUnderWay(match) && boards.some(({ lost }) => lost)) {
    callOff(store, match, 'unreachable');
    return;
  }
  const clock = clockFor(match, boards);
  if (!clock) return;
  store.matches.setClock(matchId, clock);
  if (clock.deadlineKind === 'pause') store.changes.emit('milestone', matchId, 'paused');
  // The other side's board says that the match is paused.
  if (boards.length > 1 && [match, clock].some(({ deadlineKind }) => deadlineKind === 'pause'))
    showChange(store, matchId, 'words');
}

/** Nothing, if the clock is right as it is. */
function clockFor(match: Match, boards: readonly LiveMessage[]): MatchClock | undefined {
  const now = Date.now();
  const timeLeft = timeLeftIn(match);
  if (boards.some(({ blockedBy, lost }) => blockedBy || lost)) {
    if (match.deadlineKind === 'pause') return undefined;
    const deadline = now + longestPause(match);
    return { deadline, deadlineKind: 'pause', timeLeft: Math.max(timeLeft, TIME_TO_COME_BACK) };
  }
  const shown = boards.filter(({ shownTurn }) => shownTurn === turnToShow(match)).length;
  if (shown === boards.length) {
    if (isClockRunning(match)) return undefined;
    const deadlineKind = match.state === 'gathering' ? 'lobby' : 'turn';
    return { deadline: now + timeLeft, deadlineKind, timeLeft: null };
  }
  if (shown === 0) return { ...NO_CLOCK, timeLeft };
  if (match.deadlineKind === 'delivery') return undefined;
  return { deadline: now + LONGEST_DELIVERY + timeLeft, deadlineKind: 'delivery', timeLeft };
}

/** Stops a clock until the boards have been shown again, with the new deadline on them. Needs a transaction. */
export function restartClock(store: Store, match: Match, timeLeft: number): void {
  store.matches.setClock(match.id, { ...NO_CLOCK, timeLeft });
  for (const { id } of boardsPlayedFrom(store, match)) store.messages.markUnseen(id);
}
