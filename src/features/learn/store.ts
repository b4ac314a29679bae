import type { GameId } from '../../games/kit/game.ts';
import type { Store } from '../../match/store.ts';

export const passedLessons = ({ sql }: Store) => ({
  of(userId: string, game: GameId): string[] {
    return sql.column('SELECT lesson FROM passedLessons WHERE userId = :userId AND game = :game', {
      userId,
      game,
    });
  },

  add(userId: string, game: GameId, lesson: string): void {
    sql.run('INSERT OR IGNORE INTO passedLessons VALUES (:userId, :game, :lesson)', { userId, game, lesson });
  },

  forget(userId: string): void {
    sql.run('DELETE FROM passedLessons WHERE userId = :userId', { userId });
  },
});
