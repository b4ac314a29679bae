import type { Feature } from '../../discord/feature.ts';
import { dailyPostSnapshot } from './cards.ts';
import { forgetSolver, KIND, postDue, recordSolve } from './posts.ts';
import { dailyPostPage } from './settings-page.ts';

export const dailyPost: Feature = {
  settingsPages: { dailyPost: dailyPostPage },
  chores: [({ store, shards }) => postDue(store, shards)],
  messages: { [KIND]: dailyPostSnapshot },
  onPracticeEnd: recordSolve,
  forget: forgetSolver,
};
