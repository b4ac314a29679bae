import { LRUCache } from 'lru-cache';
import { perBot } from '../../discord/services.ts';
import { MINUTE } from '../../lib/durations.ts';
import type { Match } from '../../match/rules/match.ts';

const keyOf = ({ id }: Match, userId: string) => `${id} ${userId}`;

/** A typed order names no turn. This is what we know of the turn that its player had in mind. */
class SeenTurns {
  private readonly told = new LRUCache<string, number>({ max: 20_000 });
  private readonly drafted = new LRUCache<string, number>({ max: 20_000, ttl: 5 * MINUTE });

  /** Call when an answer to the person shows them the match's present turn. */
  noteTold(match: Match, userId: string): void {
    this.told.set(keyOf(match, userId), match.turn);
  }

  wasTold(match: Match, userId: string): boolean {
    return this.told.get(keyOf(match, userId)) === match.turn;
  }

  /** Call whenever they are typing an order, which Discord tells us by asking for suggestions. */
  noteDraft(match: Match, userId: string): void {
    this.drafted.set(keyOf(match, userId), match.turn);
  }

  /** Whether they last typed in an earlier turn. It says so once. */
  takeOldDraft(match: Match, userId: string): boolean {
    const turn = this.drafted.get(keyOf(match, userId)) ?? match.turn;
    this.drafted.delete(keyOf(match, userId));
    return turn < match.turn;
  }
}

export const seenTurns = perBot(() => new SeenTurns());
