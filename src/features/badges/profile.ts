import { subtext } from 'discord.js';
import type { ProfileSection } from '../../discord/feature.ts';
import { badgesOf } from './earning.ts';
import { BADGES } from './store.ts';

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
