import { tableOf } from '../../db/table.ts';
import type { Store } from '../../match/store.ts';
import type { MadeReaction } from './rules.ts';

/** Each seat's last reaction. */
export const reactionTable = ({ sql }: Store) =>
  tableOf<MadeReaction & { matchId: number }>(sql, 'reactions');
