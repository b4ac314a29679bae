import { DAY, HOUR, MINUTE, SECOND } from '../../lib/durations.ts';
import type { Match, MatchClock, Pace } from './match.ts';
import { boardIdsOf, isCompulsory, isSolo, isUnderWay } from './players.ts';

const TIMES: Record<Pace, { turn: number; firstTurn: number; lobby: number }> = {
  live: { turn: 30 * SECOND, firstTurn: 90 * SECOND, lobby: 10 * MINUTE },
  relaxed: { turn: 5 * MINUTE, firstTurn: 15 * MINUTE, lobby: HOUR },
  daily: { turn: DAY, firstTurn: 2 * DAY, lobby: 2 * DAY },
};
const SOLO_SILENCE = DAY;
const LONGEST_PAUSE = 7 * DAY;

/** After a short pause or time away nobody may be looking at the board, so the clock has at least this long. */
export const TIME_TO_COME_BACK = 30 * SECOND;

/** People who are kept waiting for this long walk away. */
export const PATIENCE = 2 * MINUTE;

export const LONGEST_BEAT = 15 * SECOND;

export const MISSES_THAT_RESIGN = 3;

export const NO_CLOCK: MatchClock = { deadline: null, deadlineKind: null, timeLeft: null };

/** The whole of the present turn, or of a lobby's life. */
export function timeAllowed(match: Match): number {
  return Math.max(timeByPace(match), match.timeToReturn ?? 0);
}

export function timeByPace(match: Match): number {
  const times = TIMES[match.pace];
  if (match.state === 'gathering') return times.lobby;
  if (match.turns === 'beat') return LONGEST_BEAT;
  if (isSolo(match)) return SOLO_SILENCE;
  return match.turn === 1 ? times.firstTurn : times.turn;
}

/** Until it is decided what becomes of a paused match. Where nobody is kept waiting, that can take days. */
export function longestPause(match: Match): number {
  const isAwaited =
    boardIdsOf(match).length > 1 || isCompulsory(match) || (isUnderWay(match) && !isSolo(match));
  return isAwaited ? TIMES[match.pace].lobby : LONGEST_PAUSE;
}

export function hasLiveClock(match: Match): boolean {
  return match.pace === 'live' && match.turns !== 'beat' && !isSolo(match);
}

/** Whether it was interrupted, and its players are not all back yet. */
export function isCalledBack({ timeToReturn }: Match): boolean {
  return timeToReturn !== null;
}

export function isClockRunning({ deadlineKind }: Match): boolean {
  return deadlineKind === 'turn' || deadlineKind === 'lobby';
}

/** Of the turn or the lobby, whether its clock runs or not. */
export function timeLeftIn(match: Match, now: number): number {
  if (isClockRunning(match) && match.deadline !== null) return Math.max(0, match.deadline - now);
  return match.timeLeft ?? timeAllowed(match);
}

/** When the turn or the lobby ends; or when it would, if its boards were delivered now. */
export function deadlineOf(match: Match, now: number): number {
  return (isClockRunning(match) && match.deadline) || now + timeLeftIn(match, now);
}

/** For a new turn, whose clock waits for its boards. A paused match keeps the time at which its pause runs out. */
export function resetClock(match: Match): Partial<MatchClock> {
  return match.deadlineKind === 'pause' ? { timeLeft: null } : NO_CLOCK;
}
