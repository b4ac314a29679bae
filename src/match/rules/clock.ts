import { at } from '../../lib/at.ts';
import { MINUTE, SECOND } from '../../lib/durations.ts';
import { callBack, hasLostPlayers } from './call-back.ts';
import { type Draft, type DraftPlayer, show } from './draft.ts';
import { callOff } from './ending.ts';
import type { BoardState, Inputs } from './inputs.ts';
import type { Match, MatchClock } from './match.ts';
import { duePeople, isBetweenStrangers, isSolo, isUnderWay, peopleIn, turnToShow } from './players.ts';
import {
  isCalledBack,
  isClockRunning,
  longestPause,
  MISSES_THAT_RESIGN,
  NO_CLOCK,
  TIME_TO_COME_BACK,
  timeAllowed,
  timeLeftIn,
} from './time-control.ts';
import { advance, setOrder, takeOut } from './turn.ts';

/** Once one player has a turn's board, its clock waits this long at most for the others'. */
const LONGEST_DELIVERY = 2 * MINUTE;

/** A deadline that moves by less is not worth an edit of its board, unless Discord is counting its seconds. */
const NOTICEABLE_SHIFT = 15 * SECOND;
const COUNTED_IN_SECONDS = 2 * MINUTE;

/**
 * The clock runs while all the boards show the turn, and the match is paused while one is out of reach. Losing one
 * before the match is under way calls it off.
 */
export function applyBoardStates(draft: Draft, { boards, cutOff = [] }: Inputs['boards']): void {
  const { match, events, now } = draft;
  if (match.endedAt) return;
  if (!isUnderWay(match) && boards.some(({ isLost }) => isLost)) return void callOff(draft, 'unreachable');
  for (const seat of cutOff) at(match.players, seat).cutOffAt ??= now;
  const wasPaused = match.deadlineKind === 'pause';
  Object.assign(match, clockFor(match, boards, now));
  if (wasPaused === (match.deadlineKind === 'pause')) return;
  if (wasPaused) {
    const waited = now - (match.pausedAt ?? 0);
    if (hasLostPlayers(match, waited, timeLeftIn(match, now))) callBack(draft, waited);
  } else {
    match.pausedAt = now;
    events.push({ kind: 'paused' });
  }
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
  if (isCalledBack(match) && late.length > 0) return void giveUpOn(draft, late);
  if (late.length > 0 && playsOnWithout(match)) return void giveSeatsToBots(draft, late);
  const gone = late.filter(
    ({ missedTurns }) => missedTurns >= MISSES_THAT_RESIGN || isSolo(match) || match.turn === 1,
  );
  for (const { seat } of late.filter((player) => !gone.includes(player)))
    setOrder(draft, seat, match.rules.safeOrder(match.view, seat), 'clock');
  match.deadline = null;
  if (gone.length > 0) takeOut(draft, gone);
  else advance(draft);
}

/** Whether those who came to a match of more than two play it, although others never moved. */
function playsOnWithout(match: Match): boolean {
  const { turn, noShow, players, orders } = match;
  return (
    turn === 1 &&
    noShow === 'callOff' &&
    players.length > 2 &&
    peopleIn(match).some(({ seat }) => orders[seat])
  );
}

/** Each has their seat back with their first order. */
function giveSeatsToBots(draft: Draft, absent: readonly DraftPlayer[]): void {
  const { match } = draft;
  for (const player of absent) Object.assign(player, { controller: match.level, missedTurns: 0 });
  Object.assign(match, { rated: false, deadline: null });
  show(draft, 'words');
}

/** For those who were called back and never came. Only one whose own side cut the match off loses rating. */
function giveUpOn(draft: Draft, late: readonly DraftPlayer[]): void {
  const { match } = draft;
  const toBlame = late.filter(({ cutOffAt }) => cutOffAt !== null);
  match.deadline = null;
  if (isUnderWay(match) && toBlame.length === 1) return void takeOut(draft, toBlame);
  match.rated = false;
  if (peopleIn(match).some(({ seat }) => match.orders[seat])) takeOut(draft, late);
  else callOff(draft, 'neverReturned');
}

/**
 * Once a match is under way, cutting its board off does not end it for free. Where it is known whose doing it was,
 * they resign. Where it is not, the match waits, as it always does for Discord.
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
  } else if (cutOff.length > 0 && (!isUnderWay(match) || isBetweenStrangers(match))) {
    callOff(draft, 'unreachable');
  } else {
    match.deadline = now + longestPause(match);
  }
}

export function extend(draft: Draft): void {
  if (draft.match.state === 'running') stopClock(draft, TIME_TO_COME_BACK);
}

/** Gives a match the time that it had when its players were last served, or calls them back. */
export function giveTimeBack(draft: Draft, { since }: Inputs['absence']): void {
  const { match, now } = draft;
  const { deadline, deadlineKind } = match;
  // An absence can be reported twice: by two shards, or after a kill.
  const waited = now - Math.max(since, match.createdAt, match.calledBackAt ?? 0);
  const hadLeft = isClockRunning(match) && deadline ? deadline - since : timeLeftIn(match, now);
  if (deadlineKind !== 'pause' && hasLostPlayers(match, waited, hadLeft)) return void callBack(draft, waited);
  if (deadline === null) return;
  const timeLeft = Math.max(deadline - since, TIME_TO_COME_BACK);
  const isNoticed = now + timeLeft - deadline >= NOTICEABLE_SHIFT || timeLeft < COUNTED_IN_SECONDS;
  const isOnBoard = deadlineKind !== 'pause' && !isSolo(match);
  if (isOnBoard && isNoticed) stopClock(draft, Math.min(timeLeft, timeAllowed(match)));
  else match.deadline = now + timeLeft;
}

function stopClock({ match, events }: Draft, timeLeft: number): void {
  Object.assign(match, NO_CLOCK, { timeLeft });
  events.push({ kind: 'clockStopped' });
}
