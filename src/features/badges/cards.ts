import { subtext } from 'discord.js';
import type { Card } from '../../discord/cards/card.ts';
import { distinctName, isKnownTo } from '../../discord/cards/names.ts';
import type { BoardView, ProfileSection } from '../../discord/feature.ts';
import type { Match } from '../../match/rules/match.ts';
import { userIdsOf } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { Say } from '../../text/catalogue.ts';
import { dateSolvedIn } from '../puzzle/index.ts';
import { badgesOf, puzzleBadgeDate } from './earning.ts';
import { BADGES, badgeTable } from './store.ts';

/** The badges held, the hardest first, and for their owner one more to try for. */
export const badgeSection: ProfileSection = ({ store, userId, readerId, say }) => {
  const held = badgesOf(store, userId);
  if (held.length === 0) return [];
  const names = held.toReversed().map((badge) => say(`badge.${badge}`));
  const next = userId === readerId && BADGES.find((badge) => !held.includes(badge));
  return [
    say('badge.profile', { held: held.length, all: BADGES.length, badges: names.join(' · ') }),
    !!next && subtext(say('badge.next', { about: say(`badge.${next}.about`) })),
  ];
};

/** The badges that were first earned in a match. A stranger's could be matched with a profile, so they are left out. */
export function earnedLines(store: Store, match: Match, say: Say): string[] {
  const earned = badgeTable(store).all({ matchId: match.id });
  return match.players.flatMap((player) => {
    const badges = BADGES.filter((badge) =>
      earned.some((it) => it.userId === player.userId && it.badge === badge),
    );
    if (badges.length === 0 || !isKnownTo(player, say)) return [];
    const names = badges.map((badge) => `**${say(`badge.${badge}`)}**`);
    return [
      say('badge.earned', { name: distinctName(match, player, say), badges: names, count: names.length }),
      subtext(badges.map((badge) => say(`badge.${badge}.about`)).join(' ')),
    ];
  });
}

/** Tells of the badge for a streak, on the puzzle that completed it. */
export function withPuzzleBadge(card: Card, { store, match, say }: BoardView): Card {
  const date = dateSolvedIn(match);
  if (!date || !userIdsOf(match.players).some((userId) => puzzleBadgeDate(store, userId) === date))
    return card;
  const earned = say('badge.puzzleEarned', {
    badge: say('badge.puzzleStreak'),
    about: say('badge.puzzleStreak.about'),
  });
  return { ...card, lines: [...card.lines, earned] };
}
