// After an interruption that people would not sit through, each turn pings them and waits long, until they are all
// there at once. Whoever never comes is out, and no rating moves unless their own side was the cause.

import { DAY, MINUTE } from '../../lib/durations.ts';
import type { Draft } from './draft.ts';
import type { Match } from './match.ts';
import { isSolo, isUnattended, peopleIn } from './players.ts';
import { isCalledBack, PATIENCE, resetClock, timeByPace } from './time-control.ts';

/** They get as long as they were kept waiting, within these bounds, so that a short outage stalls no tournament. */
const LEAST_TIME_TO_RETURN = 15 * MINUTE;
const MOST_TIME_TO_RETURN = DAY;

/** Whether an interruption outlasted both people's patience and the time that the turn had left. */
export function hasLostPlayers(match: Match, waited: number, timeLeft: number): boolean {
  const keepsPeopleWaiting = match.state === 'running' && !isSolo(match) && !isUnattended(match);
  return keepsPeopleWaiting && waited >= Math.max(PATIENCE, Math.min(timeLeft, timeByPace(match)));
}

export function callBack({ match, events, now }: Draft, waited: number): void {
  // Whoever cut off a board that others share could choose a moment at which they are asleep.
  const isAnyonesDoing = match.players.filter(({ cutOffAt }) => cutOffAt !== null).length > 1;
  const timeToReturn = Math.max(
    Math.min(waited, MOST_TIME_TO_RETURN),
    isAnyonesDoing ? MOST_TIME_TO_RETURN : LEAST_TIME_TO_RETURN,
    match.timeToReturn ?? 0,
  );
  Object.assign(match, resetClock(match), { calledBackAt: now, timeToReturn });
  events.push({ kind: 'calledBack' });
}

/** For a new turn. An old order does not show that someone is there, or the last to come could win on time. */
export function checkWhoIsBack(draft: Draft): void {
  const { match, now } = draft;
  if (match.status.outcome || match.deadlineKind === 'pause') return;
  const since = now - Math.max(PATIENCE, timeByPace(match));
  const isAway = peopleIn(match).some(
    ({ seat, seenAt, controller }) => !controller && match.status.playing[seat] && (seenAt ?? 0) < since,
  );
  if (isCalledBack(match) && isAway) return void callBack(draft, 0);
  match.timeToReturn = null;
  for (const player of match.players) player.cutOffAt = null;
}
