import type { Feature } from '../../discord/feature.ts';
import { badgeSection, earnedLines, withPuzzleBadge } from './cards.ts';
import { prepareAwards } from './earning.ts';
import { badgeTable } from './store.ts';

export const badges: Feature = {
  afterFinish: prepareAwards,
  onVoid: (store, { id }) => badgeTable(store).remove({ matchId: id }),
  forget: (store, userId) => badgeTable(store).remove({ userId }),
  resultLines: (store, match, say, on) => (on === 'board' ? earnedLines(store, match, say) : []),
  decorateBoard: withPuzzleBadge,
  profileSections: [badgeSection],
};
