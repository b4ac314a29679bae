import { subtext } from 'discord.js';
import { z } from 'zod';
import { type Button, button, type Card, tab } from '../../discord/cards/card.ts';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { nameAmong } from '../../discord/cards/names.ts';
import { signed } from '../../discord/cards/result.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import { GAME_IDS } from '../../games/kit/game.ts';
import { findGame } from '../../games/list.ts';
import { DAY } from '../../lib/durations.ts';
import { WORLD } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import { aliasPhrase } from '../../text/alias.ts';
import type { Say } from '../../text/catalogue.ts';
import type { Scope, Standing } from '../ratings/index.ts';
import { gamesRated, INACTIVE_AFTER, markedRating, rankMark, SCOPES, scopeOf } from '../ratings/index.ts';
import { MATCHES_TO_PLACE, seasonShown } from '../seasons/index.ts';
import type { LeaderboardPage, PageRequest, Period } from './page.ts';
import { PERIODS } from './page.ts';

const { text: ownerId, game, number: page } = field;

const table = z.tuple([ownerId, game, z.enum(PERIODS), page, z.enum(SCOPES), z.enum(['everyone', 'people'])]);

/** `standings` shows a table with tabs for all the others, and `standingsPage` without. */
export const customId = defineCustomIds({ standings: table, standingsPage: table });

const PERIOD_ROWS: readonly (readonly Period[])[] = [
  ['week', 'month', 'all'],
  ['season', 'last-season', 'last-week'],
];

const RANKED_BY = {
  week: 'Gain',
  'last-week': 'Gain',
  month: 'Gain',
  season: 'Points',
  'last-season': 'Points',
  all: 'Rating',
} as const satisfies Record<Period, string>;

/** On the world's ladder everyone goes by their alias. Outside a server it is the only one. */
export function leaderboardCard(store: Store, shown: LeaderboardPage, isInServer: boolean, say: Say): Card {
  const { ladderId, readerId, game, period, isAmongPeople, standings, own, people, page, pages } = shown;
  const by = RANKED_BY[period];
  const nameOn = (userId: string, name: string) =>
    ladderId === WORLD
      ? say(aliasPhrase(store.aliases.of(userId)))
      : nameAmong(own ? [...standings, own] : standings, userId, name);
  const row = (standing: Standing) => {
    const { userId, name, points, played, won } = standing;
    const line = say('leaderboard.row', {
      rank: rankMark(standing),
      name: name === null ? say('player.forgotten') : nameOn(userId, name),
      points: by === 'Rating' ? markedRating(standing) : `**${signed(points)}**`,
      played,
      won,
    });
    return userId === readerId ? `${line} ◀` : line;
  };
  const isOwnBelow = own && !standings.some(({ userId }) => userId === readerId);
  const title = say(ladderId === WORLD ? 'leaderboard.worldTitle' : 'leaderboard.title', {
    game: findGame(game).name,
    period: periodName(store, shown, say),
  });

  return {
    lines: [
      isAmongPeople ? `${title} · ${say('leaderboard.amongPeople')}` : title,
      ...standings.map(row),
      ...(isOwnBelow ? [standings.length > 0 && '⋯', row(own)] : []),
      whyNotListed(store, shown, say),
      subtext(
        `${say(`leaderboard.by${by}`)} · ${say('leaderboard.pages', { page: page + 1, pages, people })}`,
      ),
      by === 'Points' && subtext(say('leaderboard.seasonRule', { needed: MATCHES_TO_PLACE })),
    ],
    rows: controls(shown, isInServer, say),
  };
}

function periodName(store: Store, { ladderId, period }: PageRequest, say: Say): string {
  const season = (period === 'season' || period === 'last-season') && seasonShown(store, ladderId, period);
  if (!season) return say(`period.${period}`);
  const when = relativeTime(season.endsAt);
  return say(period === 'season' ? 'season.running' : 'season.ended', { number: season.number, when });
}

function whyNotListed(store: Store, shown: LeaderboardPage, say: Say): string | false {
  const { own, people, period, ladderId, readerId, game } = shown;
  const isOver = period.startsWith('last-');
  if (!own && isOver) return people === 0 && say('leaderboard.wasEmpty');
  if (!own && ladderId !== WORLD && gamesRated(store, WORLD, readerId).includes(game))
    return say('leaderboard.seeWorld');
  if (!own) return say(people > 0 ? 'leaderboard.notOnIt' : 'leaderboard.empty');
  if (own.rank !== null) return false;
  if (own.qualifies) return say('leaderboard.excluded');
  if (period === 'all') return say('leaderboard.inactive', { days: INACTIVE_AFTER / DAY });
  return !isOver && say('leaderboard.unplaced', { more: MATCHES_TO_PLACE - own.played });
}

function controls(shown: LeaderboardPage, isInServer: boolean, say: Say): Button[][] {
  const { page, pages, period, game, isAmongPeople } = shown;
  const shownScope = scopeOf(shown.ladderId);
  function idOf(change: Partial<PageRequest> & { scope?: Scope }): string {
    const next = { ...shown, page: 0, scope: shownScope, ...change };
    const field = next.isAmongPeople ? 'people' : 'everyone';
    const name = next.hasTabs ? 'standings' : 'standingsPage';
    return customId(name, next.readerId, next.game, next.period, next.page, next.scope, field);
  }
  const turnTo = (target: number, emoji: string) =>
    button(idOf({ page: Math.max(0, target) }), { emoji, disabled: target < 0 || target >= pages });
  const periodTab = (each: Period) => tab(idOf({ period: each }), say(`period.${each}`), each === period);
  const scopes = isInServer ? SCOPES : [];
  const paging = pages > 1 ? [turnTo(page - 1, '◀️'), turnTo(page + 1, '▶️')] : [];

  if (!shown.hasTabs)
    return [[...paging, button(idOf({ page, hasTabs: true }), { label: say('leaderboard.others') })]];
  return [
    paging,
    ...PERIOD_ROWS.map((periods) => periods.map(periodTab)),
    GAME_IDS.map((each) => tab(idOf({ game: each }), say(findGame(each).name), each === game)),
    [
      ...scopes.map((scope) => tab(idOf({ scope }), say(`ladder.${scope}`), scope === shownScope)),
      tab(idOf({ isAmongPeople: !isAmongPeople }), say('leaderboard.amongPeople'), isAmongPeople),
    ],
  ];
}
