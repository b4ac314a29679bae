import { ON_SHARDS, type Shards, shardValues } from '../../db/shards.ts';
import { tableOf } from '../../db/table.ts';
import type { Seat } from '../../games/kit/game.ts';
import type { Store } from '../../match/store.ts';

/** Someone who has asked to be told of their turns by direct message. */
export interface Subscriber {
  readonly userId: string;
  readonly language: string;
  /** Of their direct messages with the bot. */
  readonly channelId: string;
}

export interface Reminder extends Subscriber {
  readonly matchId: number;
  readonly seat: Seat;
  readonly turn: number;
}

export const reminderTable = ({ sql }: Store) => ({
  ...tableOf<Subscriber>(sql, 'reminders'),

  areOnFor(userId: string): boolean {
    return this.has({ userId });
  },

  /** The slow turns on these shards' boards that a subscriber has neither played nor been told of. */
  unsent(shards: Shards): Reminder[] {
    const thisTurn = '(matchId, turn, seat) = (matches.id, matches.turn, players.seat)';
    return sql.all(
      `SELECT reminders.*, matchId, seat, turn
       FROM reminders CROSS JOIN players INDEXED BY playersInOpenMatches ON players.userId = reminders.userId
         CROSS JOIN matches ON matches.id = matchId CROSS JOIN liveMessages ON liveMessages.id = boardId
       WHERE verdict IS NULL AND pace <> 'live' AND deadlineKind = 'turn'
         AND liveMessages.serverId IS NOT NULL AND liveMessages.${ON_SHARDS}
         AND NOT EXISTS (SELECT 1 FROM sentReminders WHERE ${thisTurn})
         AND NOT EXISTS (SELECT 1 FROM orders WHERE ${thisTurn})`,
      shardValues(shards),
    );
  },

  markSent: ({ matchId, seat, turn }: Reminder) =>
    tableOf(sql, 'sentReminders').save({ matchId, seat, turn }),
});
