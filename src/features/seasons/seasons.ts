import { GAME_IDS, type GameId, LEVELS, type Level } from '../../games/game.ts';
import { at } from '../../lib/at.ts';
import { DAY } from '../../lib/durations.ts';
import type { Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import { spanOf } from '../ratings/rules/periods.ts';
import { isErased } from '../ratings/store/ladder.ts';
import type { Standing } from '../ratings/store/ratings.ts';
import type { Season, SeasonLength } from './store.ts';

export const MATCHES_TO_PLACE = 3;
export const LONGEST_SEASON = 92 * DAY;

/** What being one win ahead of an opponent is worth. Each further win adds half as much as the one before. */
const WORTH_OF_A_PERSON = 20;
const WORTH_OF_A_BOT: Record<Level, number> = { easy: 4, normal: 8, hard: 14, expert: 20 };

const PODIUM_RANKS = 3;

/** Ties can crowd a podium, and four games' podiums must fit in one message. */
const LARGEST_PODIUM = 5;

/**
 * A season's points, from wins less losses against each opponent. They take no account of ratings, so a newcomer
 * starts level. What one person gains from another, the other loses; being behind a bot costs nothing.
 */
export function seasonPoints(
  leads: ReadonlyMap<string, number>,
  { countsBots }: { countsBots: boolean },
): number {
  let points = 0;
  for (const [rivalId, lead] of leads) {
    const level = LEVELS.find((each) => each === rivalId);
    if (level && (!countsBots || lead < 0)) continue;
    const worth = level ? WORTH_OF_A_BOT[level] : WORTH_OF_A_PERSON;
    points += Math.sign(lead) * Math.round(2 * worth * (1 - 0.5 ** Math.abs(lead)));
  }
  return points;
}

export function seasonKey({ number }: Pick<Season, 'number'>): string {
  return `season ${number}`;
}

/** However long a season and the next are made, its table stays while it is one of the last two. */
export function keptUntil({ startsAt }: Season): number {
  return startsAt + 2 * LONGEST_SEASON;
}

/** Starts a season on a match's ladder, unless one is running. Needs a transaction. */
export function openSeason(store: Store, { ladderId, shardKey }: Match, time: number): void {
  if (store.seasons.runningAt(ladderId, time)) return;
  const { to: endsAt } = spanOf(store.seasons.settingsOf(ladderId).length, time);
  store.seasons.add({ ladderId, shardKey, startsAt: time, endsAt });
}

export function seasonShown(
  store: Store,
  ladderId: string,
  period: 'season' | 'last-season',
): Season | undefined {
  const now = Date.now();
  if (period === 'season') return store.seasons.runningAt(ladderId, now);
  const last = store.seasons.lastEndedBy(ladderId, now);
  return last && keptUntil(last) > now ? last : undefined;
}

/** The season that is running keeps its results, and ends with this week, month or quarter. Needs a transaction. */
export function setSeasonLength(store: Store, serverId: string, length: SeasonLength): void {
  store.seasons.updateSettings(serverId, { length });
  const running = seasonShown(store, serverId, 'season');
  if (running) store.seasons.setEnd(running.id, spanOf(length, Date.now()).to);
}

/** The best of each game that has any. Nobody is on a podium without a point. */
export function podiumsOf(store: Store, season: Season): { game: GameId; podium: Standing[] }[] {
  return GAME_IDS.map((game) => ({
    game,
    podium: store.ratings
      .page({ ladderId: season.ladderId, game, period: seasonKey(season) }, 0, LARGEST_PODIUM)
      .filter(({ rank, points }) => rank && rank <= PODIUM_RANKS && points > 0),
  })).filter(({ podium }) => podium.length > 0);
}

/** Whoever came first in any game, alone or level. */
export function championsOf(store: Store, season: Season): string[] {
  const firsts = podiumsOf(store, season).flatMap(({ podium }) => podium.filter(({ rank }) => rank === 1));
  return [...new Set(firsts.map(({ userId }) => userId))];
}

/** Orders an ended season's announcement and its champions' role, once. One that nobody won changes nothing. */
export function closeSeason(store: Store, season: Season): void {
  store.transaction(() => {
    const champions = championsOf(store, season);
    if (!store.seasons.close(season.id) || champions.length === 0) return;
    const serverId = season.ladderId;
    const { channelId, roleId } = store.seasons.settingsOf(serverId);
    const language = store.history.lastLanguageOf(serverId, at(champions, 0));
    if (channelId) store.messages.add('season', season.id, { serverId, channelId, language });
    store.championRoles.handOver(
      serverId,
      roleId,
      champions.filter((userId) => !isErased(userId)),
    );
  });
}
