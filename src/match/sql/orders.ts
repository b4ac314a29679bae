import type { Sql } from '../../db/sql.ts';
import type { Seat } from '../../games/kit/game.ts';
import type { LoggedOrder, SeatChange } from '../rules/inputs.ts';

/** The log of every order. With its start, its seed, and who entered and left, it is the match. */
export class Orders {
  constructor(private readonly sql: Sql) {}

  /** Gives or changes these seats' orders. */
  put(matchId: number, orders: readonly LoggedOrder[]): void {
    if (orders.length === 0) return;
    this.sql.run(
      `INSERT OR REPLACE INTO orders VALUES ${orders.map(() => '(?, ?, ?, ?, ?)').join()}`,
      orders.flatMap(({ turn, seat, order, source }) => [matchId, turn, seat, order, source]),
    );
  }

  withdraw(matchId: number, { turn, seat }: { turn: number; seat: Seat }): void {
    this.sql.run('DELETE FROM orders WHERE (matchId, turn, seat) = (:matchId, :turn, :seat)', {
      matchId,
      turn,
      seat,
    });
  }

  addSeatChange(matchId: number, { kind, turn, seat }: SeatChange): void {
    this.sql.insert('seatChanges', { matchId, turn, seat, kind });
  }

  /** In the order in which they happened. */
  seatChanges(matchId: number): SeatChange[] {
    return this.sql.all('SELECT kind, turn, seat FROM seatChanges WHERE matchId = :matchId ORDER BY id', {
      matchId,
    });
  }

  /** Those of a turn and of all after it. */
  since(matchId: number, turn: number): LoggedOrder[] {
    return this.sql.all(
      'SELECT turn, seat, text AS "order", source FROM orders WHERE matchId = :matchId AND turn >= :turn',
      { matchId, turn },
    );
  }
}
