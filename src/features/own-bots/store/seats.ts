import type { Store } from '../../../match/store.ts';

/** A bot in an open match. It keeps the version that it began with, whatever is uploaded meanwhile. */
export interface SeatedBot {
  readonly matchId: number;
  readonly botId: number;
  readonly source: string;
  readonly log: string;
}

const KEY = '(matchId, botId) = (:matchId, :botId)';

export const seatTable = ({ sql }: Store) => ({
  find(matchId: number, botId: number): SeatedBot | undefined {
    return sql.first(`SELECT * FROM ownBotSeats WHERE ${KEY}`, { matchId, botId });
  },

  save(seated: SeatedBot): void {
    sql.run(
      `INSERT INTO ownBotSeats VALUES (:matchId, :botId, :source, :log)
       ON CONFLICT DO UPDATE SET log = :log WHERE log <> :log`,
      seated,
    );
  },

  remove(matchId: number, botId: number): void {
    sql.run(`DELETE FROM ownBotSeats WHERE ${KEY}`, { matchId, botId });
  },
});
