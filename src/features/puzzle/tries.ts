import { at } from '../../lib/at.ts';
import { DAY, dateOf } from '../../lib/durations.ts';
import { createMatch } from '../../match/create.ts';
import { reportBoards } from '../../match/follow-delivery.ts';
import { type Match, NO_LADDER } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import { submit } from '../../match/submit.ts';
import type { Place } from '../../messages/live-message.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { dailyPuzzle } from './rules/book.ts';
import { BOT, PLAYER } from './rules/solver.ts';
import { withGoal } from './rules/variant.ts';
import { attemptTable, type PuzzleAttempt, solvedDates } from './store.ts';

/** A person's present try at a day's puzzle. */
export interface Try {
  readonly attempt: PuzzleAttempt;
  readonly match: Match;
}

/** The day whose puzzle a match is, if it is one. */
function puzzleDateOf({ origin, variant }: Match): string | undefined {
  return origin === 'puzzle' ? variant?.split(' ')[1] : undefined;
}

export function dateSolvedIn(match: Match): string | undefined {
  return at(match.players, PLAYER).verdict === 'won' ? puzzleDateOf(match) : undefined;
}

export function tryIn(store: Store, match: Match): Try | undefined {
  const date = puzzleDateOf(match);
  const { userId } = at(match.players, PLAYER);
  return date && userId ? { match, attempt: attemptTable(store).get(userId, date) } : undefined;
}

/** Counts up through all of a person's tries at a puzzle, so that a tap on an old board can be told. */
export function stepOf({ attempt, match }: Try): number {
  return attempt.tries * 10 + match.turn - 1;
}

export function presentTry(store: Store, userId: string, date: string, place: Place): Try {
  return store.transaction(() => {
    const attempt = attemptTable(store).get(userId, date);
    const match = attempt.matchId && store.matches.find(attempt.matchId);
    return match ? { attempt, match } : begin(store, attempt, place);
  });
}

/** Yesterday's may be finished, so that midnight cuts nobody off. */
export const isStillOn = (date: string) => [Date.now(), Date.now() - DAY].map(dateOf).includes(date);

/** The try as a button showed it. */
export function tryAt(store: Store, userId: string, date: string, step: number, place: Place): Try | Refusal {
  if (!isStillOn(date)) return refuse('puzzle.past');
  const present = presentTry(store, userId, date, place);
  return stepOf(present) === step ? present : refuse('puzzle.oldTap');
}

/** The new try takes over the board of the last, whose match is deleted. One with no order in it is not counted. */
export function tryAgain(store: Store, { attempt, match }: Try, place: Place): Try {
  if (attempt.solved) return { attempt, match };
  return store.transaction(() => {
    const next = begin(store, { ...attempt, tries: attempt.tries + +(match.turn > 1), orders: [] }, place);
    for (const { id } of store.messages.of('match', match.id))
      store.messages.handOver(id, 'match', next.match.id);
    store.matches.remove(match.id);
    return next;
  });
}

function begin(store: Store, attempt: PuzzleAttempt, place: Place): Try {
  const { userId, date, orders } = attempt;
  const { goal, position } = dailyPuzzle(date);
  const { id } = createMatch(store, {
    game: 'bomber',
    variant: `puzzle ${date}`,
    origin: 'puzzle',
    isPractice: true,
    ladderId: NO_LADDER,
    start: withGoal(goal).print(position),
    // The names are only their letters on the board, so that everyone is shown the same picture.
    seats: [
      { team: PLAYER, kind: 'person', userId, name: 'P', place },
      { team: BOT, kind: 'bot', userId: null, name: 'B', controller: 'script', place },
    ],
  });
  attemptTable(store).save({ ...attempt, matchId: id });
  for (const [index, order] of orders.entries())
    if (isRefusal(submit(store, id, { kind: 'order', userId, turn: index + 1, order }))) break;
  // Starts its clock, so that it ends and is deleted even if it is never shown.
  reportBoards(store, id);
  return { attempt: attemptTable(store).get(userId, date), match: store.matches.get(id) };
}

export function recordSolve(store: Store, match: Match): void {
  const solving = dateSolvedIn(match) && tryIn(store, match);
  if (solving && isStillOn(solving.attempt.date))
    attemptTable(store).save({ ...solving.attempt, solved: true });
}

/** Has a solved puzzle posted, once. It is marked first, so that a second tap during the post is refused too. */
export async function shareOnce(
  store: Store,
  attempt: PuzzleAttempt,
  post: () => Promise<unknown>,
): Promise<Refusal | undefined> {
  if (!attempt.solved) return refuse('puzzle.oldTap');
  if (attempt.shared) return refuse('puzzle.sharedAlready');
  attemptTable(store).save({ ...attempt, shared: true });
  try {
    await post();
  } catch (error) {
    attemptTable(store).save(attempt);
    throw error;
  }
}

/** Days in a row with the puzzle solved, as of a day. A streak is alive until a whole day has passed without one. */
export function puzzleStreak(store: Store, userId: string, today = dateOf(Date.now())) {
  const dates = solvedDates(store, userId).filter((date) => date <= today);
  let run = 0;
  let best = 0;
  for (const [index, date] of dates.entries()) {
    run = dates[index - 1] === dateOf(Date.parse(date) - DAY) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  const isAlive = (dates.at(-1) ?? '') >= dateOf(Date.parse(today) - DAY);
  return { solved: dates.length, streak: isAlive ? run : 0, best };
}
