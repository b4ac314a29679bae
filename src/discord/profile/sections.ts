import { badgeSection } from '../../features/badges/profile.ts';
import { puzzleSection } from '../../features/puzzle/profile.ts';
import { recentSection } from '../../features/profile/recent.ts';
import { otherLadderSection, ratingSection, recordSection, rivalrySection } from '../../features/ratings/profile.ts';
import type { ProfileSection } from './section.ts';
import { titleSection } from '../../features/tournament/profile.ts';

/** The parts of a profile, from the top. A new one needs only a line here. */
export const PROFILE_SECTIONS: readonly ProfileSection[] = [
  ratingSection,
  recordSection,
  rivalrySection,
  otherLadderSection,
  titleSection,
  puzzleSection,
  badgeSection,
  recentSection,
];
