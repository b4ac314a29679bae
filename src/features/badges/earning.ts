import { daysBefore } from '../../lib/durations.ts';
import { showChange } from '../../match/boards.ts';
import { type Moment, recordOf, replay } from '../../match/record.ts';
import type { Match } from '../../match/rules/match.ts';
import { playerOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import { partyBadgesOf } from '../party/index.ts';
import { solvedDates } from '../puzzle/index.ts';
import { featsOf } from './feats.ts';
import { BADGES, type Badge, badgeTable } from './store.ts';

const PUZZLE_STREAK = 7;

/** Works out a finished match's badges, and gives back how to award them. */
export function prepareAwards(store: Store, match: Match, isNews: boolean): (() => void) | undefined {
  const earned = badgesEarned(store, match);
  if (earned.length === 0) return undefined;
  return () => {
    // It may have been voided since, or one of its players erased.
    const present = store.matches.find(match.id);
    const awarded = earned
      .filter(({ userId }) => present?.rated && playerOf(present, userId))
      .filter(({ userId, badge }) => badgeTable(store).add({ userId, badge, matchId: match.id }));
    if (isNews && awarded.length > 0) showChange(store, match.id, 'words');
  };
}

/** The badges that a finished match earns its people, and that they lack. An unrated one earns none. */
function badgesEarned(store: Store, match: Match): { userId: string; badge: Badge }[] {
  let replayed: Moment[] | undefined;
  function moments(): Moment[] {
    replayed ??= replay(recordOf(store, match));
    return replayed;
  }
  return match.players.flatMap((player) => {
    const { userId } = player;
    if (!userId || !match.rated) return [];
    const performance = { store, match, player, userId, moments };
    const held = badgeTable(store)
      .all({ userId })
      .map(({ badge }) => badge);
    return featsOf(performance, held).map((badge) => ({ userId, badge }));
  });
}

/** The date of the puzzle that earned someone the badge for a streak. It is not stored, since the puzzles are. */
export function puzzleBadgeDate(store: Store, userId: string): string | undefined {
  const dates = solvedDates(store, userId);
  const gap = PUZZLE_STREAK - 1;
  return dates.find((date, index) => dates[index - gap] === daysBefore(date, gap));
}

export function badgesOf(store: Store, userId: string): Badge[] {
  const held = [...badgeTable(store).all({ userId }), ...partyBadgesOf(store, userId)].map(
    ({ badge }) => badge,
  );
  if (puzzleBadgeDate(store, userId)) held.push('puzzleStreak');
  return BADGES.filter((badge) => held.includes(badge));
}
