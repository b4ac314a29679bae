import { puzzleStreak } from './streak.ts';
import type { ProfileSection } from '../../discord/profile/section.ts';

export const puzzleSection: ProfileSection = ({ store, userId, say }) => {
  const puzzles = puzzleStreak(store, userId);
  return [puzzles.solved > 0 && say('profile.puzzles', puzzles)];
};
