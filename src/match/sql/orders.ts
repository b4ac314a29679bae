import type { Order, Seat } from '../../games/game.ts';
import type { Match } from '../rules/match.ts';
import type { Sql } from '../../db/sql.ts';

export type OrderSource = 'person' | 'bot' | 'clock';

export interface LoggedOrder {
  readonly turn: number;
  readonly seat: Seat;
  readonly text: Order;
  readonly source: OrderSource;
}

/** The log of every order. With its seed and its resignations, it is the match. */
export class Orders {
  constructor(private readonly sql: Sql) {}

  /** Gives or changes a seat's order for the match's present turn. */
  put({ id, turn }: Match, seat: Seat, text: Order, source: OrderSource): void {
    this.sql.run('INSERT OR REPLACE INTO orders VALUES (:id, :turn, :seat, :text, :source)', {
      id,
      turn,
      seat,
      text,
      source,
    });
  }

  /** Takes back a seat's order for the present turn. */
  withdraw({ id, turn }: Match, seat: Seat): void {
    this.sql.run('DELETE FROM orders WHERE (matchId, turn, seat) = (:id, :turn, :seat)', { id, turn, seat });
  }

  /** By seat. */
  of(match: Match, turn = match.turn): (Order | undefined)[] {
    const rows = this.sql.all<{ seat: Seat; text: Order }>(
      'SELECT seat, text FROM orders WHERE matchId = :id AND turn = :turn',
      { id: match.id, turn },
    );
    return match.players.map(({ seat }) => rows.find((row) => row.seat === seat)?.text);
  }

  /** Those of every turn that was played. A match that ends by resignation may hold orders for one more. */
  played({ id, turn }: Match): LoggedOrder[] {
    return this.sql.all<LoggedOrder>(
      'SELECT turn, seat, text, source FROM orders WHERE matchId = :id AND turn < :turn',
      { id, turn },
    );
  }
}
