import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { playEasy, showLessons, startLesson } from './buttons.ts';
import { customId, lessonCard, lessonHelpCard } from './cards.ts';
import { findLesson } from './rules/lessons.ts';
import { asLesson } from './rules/variant.ts';
import { passedLessons } from './store.ts';
import { lessonIn, recordPass } from './tries.ts';

export { showLessons } from './buttons.ts';
export { learnId } from './cards.ts';

export const learn: Feature = {
  buttons: handleButtons(customId, { learn: showLessons, lesson: startLesson, playEasy }),
  variants: {
    lesson(game, name) {
      const lesson = findLesson(game.id, name);
      if (!lesson) throw new Error(`No lesson of ${game.id} is called ${name}`);
      return asLesson(game, lesson);
    },
  },
  onPracticeEnd: recordPass,
  forget: (store, userId) => passedLessons(store).remove({ userId }),

  ownBoard({ match, say, options }) {
    const lesson = lessonIn(match);
    return lesson && lessonCard(match, lesson, say, options);
  },

  ownHelp(_, match, say) {
    const lesson = lessonIn(match);
    return lesson && lessonHelpCard(match, lesson, say);
  },
};
