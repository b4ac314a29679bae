import { tableOf } from '../../db/table.ts';
import type { Store } from '../../match/store.ts';

/** From the easiest. They are stored by these names, so a released one never changes. */
export const BADGES = [
  'beatEasy',
  'beatNormal',
  'beatPerson',
  'beatStranger',
  'untouched',
  'lastHeart',
  'comeback',
  'beatHard',
  'doubleBlast',
  'rescue',
  'partyWin',
  'everyGame',
  'puzzleStreak',
  'partyCrowd',
  'winningStreak',
  'beatExpert',
] as const;
export type Badge = (typeof BADGES)[number];

/** The badges that people have earned in matches, in any server. */
export const badgeTable = ({ sql }: Store) =>
  tableOf<{ userId: string; badge: Badge; matchId: number }>(sql, 'badges');
