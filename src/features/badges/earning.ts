import { DAY, dateOf } from '../../lib/durations.ts';
import { type Moment, recordOf, replay } from '../../match/record.ts';
import type { Match } from '../../match/rules/match.ts';
import type { Store } from '../../match/store.ts';
import { featsOf } from './feats.ts';
import { BADGES, type Badge } from './store.ts';

const PUZZLE_STREAK = 7;

/** The badges that a finished match earns its people, and that they lack. An unrated one earns none. */
export function badgesEarned(store: Store, match: Match): { userId: string; badge: Badge }[] {
  let replayed: Moment[] | undefined;
  function moments(): Moment[] {
    replayed ??= replay(recordOf(store, match));
    return replayed;
  }
  return match.players.flatMap((player) => {
    const { userId } = player;
    if (!userId || !match.rated) return [];
    const performance = { store, match, player, userId, moments };
    return featsOf(performance, store.badges.of(userId)).map((badge) => ({ userId, badge }));
  });
}

/** The date of the puzzle that earned someone the badge for a streak. It is not stored, since the puzzles are. */
export function puzzleBadgeDate(store: Store, userId: string): string | undefined {
  const dates = store.puzzleAttempts.solvedDates(userId);
  const daysBefore = PUZZLE_STREAK - 1;
  return dates.find(
    (date, index) => dates[index - daysBefore] === dateOf(Date.parse(date) - daysBefore * DAY),
  );
}

export function badgesOf(store: Store, userId: string): Badge[] {
  const held = store.badges.of(userId);
  if (puzzleBadgeDate(store, userId)) held.push('puzzleStreak');
  return BADGES.filter((badge) => held.includes(badge));
}
