import { best } from '../../games/kit/choose.ts';
import { GAME_IDS, type GameId } from '../../games/kit/game.ts';
import { WORLD } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import type { Ladder, Standing } from '../ratings/index.ts';
import { amongPeople, gamesRated, periodKey, ratingTable, WEEK } from '../ratings/index.ts';
import { seasonKey, seasonShown } from '../seasons/index.ts';

/** What a leaderboard can be asked for. Commands and buttons carry these names. */
export const PERIODS = ['week', 'month', 'season', 'all', 'last-week', 'last-season'] as const;
export type Period = (typeof PERIODS)[number];

const PAGE_SIZE = 10;

export interface PageRequest extends Ladder {
  /** Whose row is always shown. */
  readonly readerId: string;
  readonly period: Period;
  readonly isAmongPeople: boolean;
  /** From 0. */
  readonly page: number;
  /** Whether it comes with buttons for all the other tables. */
  readonly hasTabs?: boolean;
}

export interface LeaderboardPage extends PageRequest {
  readonly standings: readonly Standing[];
  readonly own: Standing | undefined;
  readonly people: number;
  readonly pages: number;
}

/** A page past the end gives the last. */
export function leaderboardPage(store: Store, request: PageRequest): LeaderboardPage {
  const ladder = request.isAmongPeople ? amongPeople(request) : request;
  const leaderboard = { ...ladder, period: keyOf(store, request) };
  const people = ratingTable(store).size(leaderboard);
  const pages = Math.max(1, Math.ceil(people / PAGE_SIZE));
  const page = Math.min(request.page, pages - 1);
  const standings = ratingTable(store).page(leaderboard, page * PAGE_SIZE, PAGE_SIZE);
  return {
    ...request,
    page,
    pages,
    people,
    standings,
    own: ratingTable(store).standingOf(leaderboard, request.readerId),
  };
}

function keyOf(store: Store, { ladderId, period }: PageRequest): string {
  if (period === 'all') return period;
  if (period === 'week' || period === 'month') return periodKey(period, Date.now());
  if (period === 'last-week') return periodKey('week', Date.now() - WEEK);
  // Season 0 has no rows, and stands for one that has not been played.
  return seasonKey(seasonShown(store, ladderId, period) ?? { number: 0 });
}

/** The server's, unless nobody is on it and the reader is on the world's. */
export function likeliestLadder(store: Store, ladderId: string, readerId: string, named?: GameId): string {
  const games: readonly GameId[] = named ? [named] : GAME_IDS;
  const isInUse = games.some((game) => ratingTable(store).size({ ladderId, game, period: 'all' }) > 0);
  const isOn = (id: string) => gamesRated(store, id, readerId).some((game) => games.includes(game));
  return !isInUse && !isOn(ladderId) && isOn(WORLD) ? WORLD : ladderId;
}

/** The game that a reader last played on a ladder, or else the one that most people do. */
export function likeliestGame(store: Store, ladderId: string, readerId: string): GameId {
  return (
    gamesRated(store, ladderId, readerId)[0] ??
    best(GAME_IDS, (game) => ratingTable(store).size({ ladderId, game, period: 'all' }))
  );
}
