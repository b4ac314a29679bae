import type { Store } from '../../match/store.ts';
import type { MadeReaction } from './rules.ts';

/** Each seat's last reaction. */
export const reactionTable = ({ sql }: Store) => ({
  put: (matchId: number, made: MadeReaction) =>
    sql.run('INSERT OR REPLACE INTO reactions VALUES (:matchId, :seat, :turn, :reaction)', {
      ...made,
      matchId,
    }),

  of: (matchId: number) =>
    sql.all<MadeReaction>('SELECT seat, stage AS turn, reaction FROM reactions WHERE matchId = :matchId', {
      matchId,
    }),
});
