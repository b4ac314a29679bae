import { MINUTE, SECOND } from '../../lib/durations.ts';
import { type Draft, show } from './draft.ts';
import { callOff } from './ending.ts';
import type { BoardState, Inputs } from './inputs.ts';
import type { Match, MatchClock } from './match.ts';
import { duePeople, isBetweenStrangers, isSolo, isUnderWay, peopleIn, turnToShow } from './players.ts';
import {
  isClockRunning,
  longestPause,
  MISSES_THAT_RESIGN,
  NO_CLOCK,
  TIME_AFTER_LONG_PAUSE,
  TIME_TO_COME_BACK,
  timeAllowed,
  timeLeftIn,
} from './time-control.ts';
import { advance, setOrder, takeOut, withdrawOrder } from './turn.ts';

/** Once one player has a turn's board, its clock waits this long at most for the others'. */
const LONGEST_DELIVERY = 2 * MINUTE;

/** A deadline that moves by less is not worth an edit of its board, unless Discord is counting its seconds. */
const NOTICEABLE_SHIFT = 15 * SECOND;
const COUNTED_IN_SECONDS = 2 * MINUTE;

/**
 * The clock runs while all the boards show the turn, and the match is paused while one is out of reach. Losing one
 * before the match is under way calls it off.
 */
export function followBoards(draft: Draft, { boards }: Inputs['boards']): void {
  const { match, events, now } = draft;
  if (match.endedAt) return;
  if (!isUnderWay(match) && boards.some(({ isLost }) => isLost)) return void callOff(draft, 'unreachable');
  const wasPaused = match.deadlineKind === 'pause';
  Object.assign(match, clockFor(match, boards, now));
  if (wasPaused === (match.deadlineKind === 'pause')) return;
  if (!wasPaused) events.push({ kind: 'paused' });
  // The other side's board says that the match is paused.
  if (boards.length > 1) show(draft, 'words');
}

/** Nothing, if the clock is right as it is. */
function clockFor(match: Match, boards: readonly BoardState[], now: number): MatchClock | undefined {
  const timeLeft = timeLeftIn(match, now);
  if (boards.some(({ isBlocked, isLost }) => isBlocked || isLost)) {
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

/** Does what the deadline calls for, unless an order got there first. */
export function runOut(draft: Draft, input: Inputs['deadline']): void {
  const { match, now } = draft;
  if (match.deadline === null || match.deadline > now) return;
  if (match.deadlineKind === 'pause') endPause(draft, input);
  else if (match.state === 'gathering') callOff(draft, 'expired');
  else timeOutTurn(draft);
}

function timeOutTurn(draft: Draft): void {
  const { match } = draft;
  const late = duePeople(match);
  for (const player of late) player.missedTurns++;
  const gone = late.filter(
    ({ missedTurns }) => missedTurns >= MISSES_THAT_RESIGN || isSolo(match) || match.turn === 1,
  );
  for (const { seat } of late.filter((player) => !gone.includes(player)))
    setOrder(draft, seat, match.rules.safeOrder(match.view, seat), 'clock');
  match.deadline = null;
  if (gone.length > 0) takeOut(draft, gone);
  else advance(draft);
}

/**
 * Once a match is under way, nothing that one of its players could do ends it for free. Where it is known whose
 * doing it was, they resign. Where it is not, the match waits.
 */
function endPause(draft: Draft, { cutOff }: Inputs['deadline']): void {
  const { match, now } = draft;
  const [only, another] = match.players.filter(
    ({ seat }) => cutOff.includes(seat) && match.status.playing[seat],
  );
  if (isUnderWay(match) && only && !another && (isBetweenStrangers(match) || isSolo(match))) {
    // It is not a loss on time.
    only.missedTurns = 0;
    takeOut(draft, [only]);
  } else if (!isUnderWay(match) || isBetweenStrangers(match)) {
    callOff(draft, 'unreachable');
  } else {
    // The turn begins anew, so that the match goes on only once everyone is back.
    if (timeLeftIn(match, now) < TIME_AFTER_LONG_PAUSE)
      for (const { seat } of peopleIn(match)) withdrawOrder(draft, seat);
    Object.assign(match, { deadline: now + longestPause(match), timeLeft: TIME_AFTER_LONG_PAUSE });
  }
}

export function extend(draft: Draft): void {
  if (draft.match.state === 'running') stopClock(draft, TIME_TO_COME_BACK);
}

/** Gives a match the time that it had when its players were last served. */
export function giveTimeBack(draft: Draft, { since }: Inputs['absence']): void {
  const { match, now } = draft;
  const { deadline, deadlineKind } = match;
  if (deadline === null) return;
  const timeLeft = Math.max(deadline - since, TIME_TO_COME_BACK);
  const isNoticed = now + timeLeft - deadline >= NOTICEABLE_SHIFT || timeLeft < COUNTED_IN_SECONDS;
  const isOnBoard = deadlineKind !== 'pause' && !isSolo(match);
  // After a long pause a turn has more time than its pace allows.
  const most = Math.max(timeAllowed(match), isClockRunning(match) ? deadline - now : 0);
  if (isOnBoard && isNoticed) stopClock(draft, Math.min(timeLeft, most));
  else match.deadline = now + timeLeft;
}

function stopClock({ match, events }: Draft, timeLeft: number): void {
  Object.assign(match, NO_CLOCK, { timeLeft });
  events.push({ kind: 'clockStopped' });
}
