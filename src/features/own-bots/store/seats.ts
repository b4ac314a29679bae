import { tableOf } from '../../../db/table.ts';
import type { Store } from '../../../match/store.ts';

/** A bot in an open match. It keeps the version that it began with, whatever is uploaded meanwhile. */
export interface SeatedBot {
  readonly matchId: number;
  readonly botId: number;
  readonly source: string;
  readonly log: string;
}

export const seatTable = ({ sql }: Store) => ({
  ...tableOf<SeatedBot>(sql, 'ownBotSeats'),

  /** Most turns log nothing, and then the source is not written again. */
  save(seated: SeatedBot): void {
    sql.run(
      `INSERT INTO ownBotSeats VALUES (:matchId, :botId, :source, :log)
       ON CONFLICT DO UPDATE SET log = :log WHERE log <> :log`,
      seated,
    );
  },
});
