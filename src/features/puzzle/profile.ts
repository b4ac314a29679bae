import type { ProfileSection } from '../../discord/feature.ts';
import { puzzleStreak } from './streak.ts';

export const puzzleSection: ProfileSection = ({ store, userId, say }) => {
  const puzzles = puzzleStreak(store, userId);
  return [puzzles.solved > 0 && say('profile.puzzles', puzzles)];
};
