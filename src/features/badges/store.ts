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
export const badgeTable = ({ sql }: Store) => ({
  /** Returns whether it is new to them. */
  award(userId: string, badge: Badge, matchId: number): boolean {
    const values = { userId, badge, matchId };
    return sql.run('INSERT OR IGNORE INTO badges VALUES (:userId, :badge, :matchId)', values).changes > 0;
  },

  of(userId: string): Badge[] {
    return sql.column('SELECT badge FROM badges WHERE userId = :userId', { userId });
  },

  earnedIn(matchId: number): { userId: string; badge: Badge }[] {
    return sql.all('SELECT userId, badge FROM badges WHERE matchId = :matchId', { matchId });
  },

  revokeFor(matchId: number): void {
    sql.run('DELETE FROM badges WHERE matchId = :matchId', { matchId });
  },

  forget(userId: string): void {
    sql.run('DELETE FROM badges WHERE userId = :userId', { userId });
  },
});
