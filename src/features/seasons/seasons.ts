import { GAME_IDS, type GameId } from '../../games/kit/game.ts';
import { at } from '../../lib/at.ts';
import type { Job } from '../../match/jobs/jobs.ts';
import type { Match } from '../../match/rules/match.ts';
import { jobTable } from '../../match/sql/jobs.ts';
import type { Store } from '../../match/store.ts';
import type { Standing } from '../ratings/index.ts';
import {
  competitorsIn,
  encounterTable,
  isErased,
  ratingTable,
  resultTable,
  saveStandings,
  spanOf,
  unrating,
} from '../ratings/index.ts';
import { championRoleTable } from './champion-roles.ts';
import type { Season, SeasonLength } from './rules.ts';
import { keptUntil, MATCHES_TO_PLACE, seasonKey, seasonPoints } from './rules.ts';
import { seasonTable } from './store.ts';

const PODIUM_RANKS = 3;

/** Ties can crowd a podium, and four games' podiums must fit in one message. */
const LARGEST_PODIUM = 5;

/** Starts a season on a match's ladder, unless one is running. Needs a transaction. */
export function openSeason(store: Store, { ladderId, shardKey }: Match, time: number): void {
  if (seasonTable(store).runningAt(ladderId, time)) return;
  const { to: endsAt } = spanOf(seasonTable(store).settingsOf(ladderId).length, time);
  seasonTable(store).add({ ladderId, shardKey, startsAt: time, endsAt });
}

/** Brings the rows of a match's people up to date in its season, unless that is closed. Needs a transaction. */
export function refreshSeason(store: Store, match: Match): void {
  const season = seasonTable(store).runningAt(match.ladderId, match.endedAt ?? 0);
  if (!season || season.isClosed) return;
  const span = { from: season.startsAt, to: season.endsAt };
  for (const competitor of competitorsIn(match)) {
    const leads = encounterTable(store).leadsIn(competitor, span);
    saveStandings(store, competitor, (on) => {
      const { played, won } = resultTable(store).totalsIn(on, span);
      const points = seasonPoints(leads, { countsBots: on.ladderId === match.ladderId });
      const qualifies = played >= MATCHES_TO_PLACE;
      return { [seasonKey(season)]: { points, played, won, qualifies, staleAt: keptUntil(season) } };
    });
  }
}

/** Takes a voided match out of its season, once it is out of the results from which that is worked out. */
export const rescoring: Job = {
  name: 'rescore',
  *steps(store, matchId) {
    while (jobTable(store).idOf(unrating.name, matchId)) yield;
    const match = store.matches.find(Number(matchId));
    if (match) refreshSeason(store, match);
  },
};

export function seasonShown(
  store: Store,
  ladderId: string,
  period: 'season' | 'last-season',
): Season | undefined {
  const now = Date.now();
  if (period === 'season') return seasonTable(store).runningAt(ladderId, now);
  const last = seasonTable(store).lastEndedBy(ladderId, now);
  return last && keptUntil(last) > now ? last : undefined;
}

/** The season that is running keeps its results, and ends with this week, month or quarter. Needs a transaction. */
export function setSeasonLength(store: Store, serverId: string, length: SeasonLength): void {
  seasonTable(store).updateSettings(serverId, { length });
  const running = seasonShown(store, serverId, 'season');
  if (running) seasonTable(store).setEnd(running.id, spanOf(length, Date.now()).to);
}

/** The best of each game that has any. Nobody is on a podium without a point. */
export function podiumsOf(store: Store, season: Season): { game: GameId; podium: Standing[] }[] {
  return GAME_IDS.map((game) => ({
    game,
    podium: ratingTable(store)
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
    if (!seasonTable(store).close(season.id) || champions.length === 0) return;
    const serverId = season.ladderId;
    const { channelId, roleId } = seasonTable(store).settingsOf(serverId);
    const language = store.history.lastLanguageOf(serverId, at(champions, 0));
    if (channelId) store.messages.add('season', season.id, { serverId, channelId, language });
    championRoleTable(store).handOver(
      serverId,
      roleId,
      champions.filter((userId) => !isErased(userId)),
    );
  });
}
