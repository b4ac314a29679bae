import { at } from '../../lib/at.ts';
import { DAY, dateOf, daysBefore } from '../../lib/durations.ts';
import { createMatch } from '../../match/create.ts';
import { reportBoards } from '../../match/follow-delivery.ts';
import { type Match, NO_LADDER } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import { submit } from '../../match/submit.ts';
import type { Place } from '../../messages/live-message.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { dailyPuzzle, levelOf, SOURCES, type Source, sourcesByLevel } from './rules/day.ts';
import { BOT, PLAYER } from './rules/solver.ts';
import { withGoal } from './rules/variant.ts';
import { attemptTable, type PuzzleAttempt, solvedDates } from './store.ts';

/** A person's present try at a day's puzzle. */
export interface Try {
  readonly attempt: PuzzleAttempt;
  readonly match: Match;
}

export interface Solve {
  readonly userId: string;
  readonly date: string;
  /** From 0, the gentlest. */
  readonly level: number;
  readonly tries: number;
  /** Where the winning board was shown. */
  readonly serverId: string | null;
}

/** The letters on the board, which are the same for everyone, so that everyone is shown the same picture. */
export const PUZZLE_MARKS = ['P', 'B'] as const;

/** Reads what follows `puzzle` in a match's variant. Tries from when there was one a day name no source. */
export function readVariant(detail: string): { date: string; source: Source } {
  const [date = '', named] = detail.split(' ');
  return { date, source: SOURCES.find((source) => source === named) ?? 'book' };
}

function puzzleOf({ origin, variant }: Match) {
  return origin === 'puzzle' && variant ? readVariant(variant.replace('puzzle ', '')) : undefined;
}

export function dateSolvedIn(match: Match): string | undefined {
  return at(match.players, PLAYER).verdict === 'won' ? puzzleOf(match)?.date : undefined;
}

export function tryIn(store: Store, match: Match): Try | undefined {
  const puzzle = puzzleOf(match);
  const { userId } = at(match.players, PLAYER);
  if (!puzzle || !userId) return undefined;
  return { match, attempt: attemptTable(store).get(userId, puzzle.date, puzzle.source) };
}

/** The try that a match is, if it solved its puzzle in time. */
function winningTry(store: Store, match: Match): Try | undefined {
  const date = dateSolvedIn(match);
  return date && isStillOn(date) ? tryIn(store, match) : undefined;
}

export function solveIn(store: Store, match: Match): Solve | undefined {
  const attempt = winningTry(store, match)?.attempt;
  if (!attempt) return undefined;
  const { userId, date, source, tries } = attempt;
  const { serverId } = store.messages.of('match', match.id).at(-1) ?? at(match.players, PLAYER);
  return { userId, date, level: levelOf(date, source), tries, serverId };
}

/** Where a person left off that day, or else the gentlest. */
export function sourceToOpen(store: Store, userId: string, date: string): Source {
  return attemptTable(store).opened(userId, date)[0] ?? at(sourcesByLevel(date), 0);
}

/** Whether each of a day's puzzles is solved, from gentle to hard. */
export function solvedLevels(store: Store, { userId, date }: PuzzleAttempt): boolean[] {
  return sourcesByLevel(date).map((source) => attemptTable(store).get(userId, date, source).solved);
}

/** Counts up through all of a person's tries at a puzzle, so that a tap on an old board can be told. */
export function stepOf({ attempt, match }: Try): number {
  return attempt.tries * 10 + match.turn - 1;
}

export function presentTry(store: Store, userId: string, date: string, place: Place, source?: Source): Try {
  return store.transaction(() => {
    const attempt = attemptTable(store).get(userId, date, source);
    const match = attempt.matchId && store.matches.find(attempt.matchId);
    return match ? { attempt, match } : begin(store, attempt, place);
  });
}

/** Yesterday's may be finished, so that midnight cuts nobody off. */
export const isStillOn = (date: string) => [Date.now(), Date.now() - DAY].map(dateOf).includes(date);

/** The try as a button showed it. */
export function tryAt(
  store: Store,
  userId: string,
  date: string,
  step: number,
  place: Place,
  source?: Source,
): Try | Refusal {
  if (!isStillOn(date)) return refuse('puzzle.past');
  const present = presentTry(store, userId, date, place, source);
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
  const { userId, date, source, orders } = attempt;
  const { goal, position } = dailyPuzzle(date, source);
  const { id } = createMatch(store, {
    game: 'bomber',
    variant: `puzzle ${date} ${source}`,
    origin: 'puzzle',
    isPractice: true,
    ladderId: NO_LADDER,
    start: withGoal(goal).print(position),
    seats: [
      { team: PLAYER, kind: 'person', userId, name: PUZZLE_MARKS[PLAYER], place },
      { team: BOT, kind: 'bot', userId: null, name: PUZZLE_MARKS[BOT], controller: 'script', place },
    ],
  });
  attemptTable(store).save({ ...attempt, matchId: id });
  for (const [index, order] of orders.entries())
    if (isRefusal(submit(store, id, { kind: 'order', userId, turn: index + 1, order }))) break;
  // Starts its clock, so that it ends and is deleted even if it is never shown.
  reportBoards(store, id);
  return { attempt: attemptTable(store).get(userId, date, source), match: store.matches.get(id) };
}

export function recordSolve(store: Store, match: Match): void {
  const solving = winningTry(store, match);
  if (solving) attemptTable(store).save({ ...solving.attempt, solved: true });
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

/** Days in a row with any puzzle solved, as of a day. A streak is alive until a whole day has passed without one. */
export function puzzleStreak(store: Store, userId: string, today = dateOf(Date.now())) {
  const dates = solvedDates(store, userId).filter((date) => date <= today);
  let run = 0;
  let best = 0;
  for (const [index, date] of dates.entries()) {
    run = dates[index - 1] === daysBefore(date, 1) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  const isAlive = (dates.at(-1) ?? '') >= daysBefore(today, 1);
  const solved = attemptTable(store).solvedDates(userId).length;
  return { solved, streak: isAlive ? run : 0, best };
}
