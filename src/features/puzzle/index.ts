import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { puzzleLevel, puzzleRetry, puzzleShare, showPuzzle } from './buttons.ts';
import { customId, puzzleCard, puzzleHelpCard } from './cards.ts';
import { withPuzzleOffer } from './offer.ts';
import { dailyPuzzle } from './rules/day.ts';
import { withGoal } from './rules/variant.ts';
import { attemptTable } from './store.ts';
import { puzzleStreak, readVariant, recordSolve, solvedLevels, tryIn } from './tries.ts';

export { showPuzzle } from './buttons.ts';
export { levelName, puzzleButton, puzzleId, puzzlePreview } from './cards.ts';
export { solvedDates } from './store.ts';
export { dateSolvedIn, PUZZLE_MARKS, type Solve, solveIn } from './tries.ts';

export const puzzle: Feature = {
  buttons: handleButtons(customId, { puzzle: showPuzzle, puzzleLevel, puzzleRetry, puzzleShare }),
  variants: {
    puzzle(_, detail) {
      const { date, source } = readVariant(detail);
      return withGoal(dailyPuzzle(date, source).goal);
    },
  },
  decorateBoard: withPuzzleOffer,
  onPracticeEnd: recordSolve,
  forget: (store, userId) => attemptTable(store).forget(userId),

  ownBoard({ store, match, say, options }) {
    const present = tryIn(store, match);
    if (!present) return undefined;
    // The streak that this puzzle is part of, which for yesterday's is not today's.
    const { streak } = puzzleStreak(store, present.attempt.userId, present.attempt.date);
    return puzzleCard(present, streak, solvedLevels(store, present.attempt), say, options);
  },

  ownHelp(store, match, say) {
    const present = tryIn(store, match);
    return present && puzzleHelpCard(present, solvedLevels(store, present.attempt), say);
  },

  profileSections: [
    ({ store, userId, say }) => {
      const puzzles = puzzleStreak(store, userId);
      return [puzzles.solved > 0 && say('profile.puzzles', puzzles)];
    },
  ],
};
