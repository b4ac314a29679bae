import type { Critique, Game, Order, Seat } from '../../../games/kit/game.ts';
import { findGame } from '../../../games/list.ts';
import { at } from '../../../lib/at.ts';
import type { MatchRecord, Moment } from '../../../match/record.ts';

/** No blast comes later than this many turns after the order that made it certain. */
const LONGEST_FUSE = 8;

/** An order, and one that would have done better. */
export interface Lesson extends Critique {
  readonly turn: number;
  readonly seat: Seat;
  readonly played: Order;
}

/** Asks a game what it makes of the orders of one match, each only once. */
export class Critic {
  private readonly game: Game;
  private readonly lessons = new Map<string, Lesson | undefined>();

  constructor(
    private readonly record: MatchRecord,
    private readonly moments: readonly Moment[],
  ) {
    this.game = findGame(record.game, record.rulesVersion);
  }

  /** The last order with which the seat could still have got away, since its hit before. */
  causeOfHit(hitTurn: number, seat: Seat): Lesson | undefined {
    for (let turn = hitTurn; turn > Math.max(0, hitTurn - LONGEST_FUSE); turn--) {
      if (turn < hitTurn && this.wasHit(turn, seat)) break;
      const lesson = this.lessonOf(turn, seat);
      if (lesson?.hitThrough) return lesson;
    }
    return undefined;
  }

  /** Only in orders that the player chose, and whose sequel no resignation cut off. */
  missedChances(seat: Seat): Lesson[] {
    const { sources, resignedTurns } = this.record;
    return sources.flatMap((given, index) => {
      const turn = index + 1;
      const lesson =
        given[seat] === 'person' && !resignedTurns.includes(turn + 1) && this.lessonOf(turn, seat);
      return lesson && !lesson.hitThrough ? lesson : [];
    });
  }

  private wasHit(turn: number, seat: Seat): boolean {
    return at(this.moments, turn).hits.some((hit) => hit.seat === seat);
  }

  private lessonOf(turn: number, seat: Seat): Lesson | undefined {
    const key = `${turn} ${seat}`;
    if (!this.lessons.has(key)) {
      const orders = at(this.record.orders, turn - 1);
      const played = orders[seat];
      const critique = played && this.game.critique(at(this.moments, turn - 1).view, seat, orders);
      this.lessons.set(key, critique ? { ...critique, turn, seat, played } : undefined);
    }
    return this.lessons.get(key);
  }
}
