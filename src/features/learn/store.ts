import { tableOf } from '../../db/table.ts';
import type { GameId } from '../../games/kit/game.ts';
import type { Store } from '../../match/store.ts';

export const passedLessons = ({ sql }: Store) => ({
  ...tableOf<{ userId: string; game: GameId; lesson: string }>(sql, 'passedLessons'),

  of(userId: string, game: GameId): string[] {
    return this.all({ userId, game }).map(({ lesson }) => lesson);
  },
});
