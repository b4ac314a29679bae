import { LRUCache } from 'lru-cache';
import type { DiscordClock } from '../../../discord/api/discord-clock.ts';
import { perBot } from '../../../discord/services.ts';
import { RECENT } from '../../../lib/at-most.ts';
import { MINUTE, SECOND } from '../../../lib/durations.ts';
import type { Match } from '../../../match/rules/match.ts';
import type { LiveMessage } from '../../../messages/live-message.ts';

const keyOf = ({ id }: Match, userId: string) => `${id} ${userId}`;

/** A typed order names no turn. This is what we know of the turn that its player had in mind. */
class SeenTurns {
  private readonly told = new LRUCache<string, number>(RECENT);
  private readonly drafted = new LRUCache<string, number>({ ...RECENT, ttl: 5 * MINUTE });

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

/** After this, Discord has told the player that their command failed. */
const ANSWER_TIME = 3 * SECOND;

/**
 * The typed orders that were saved although their players may have seen them fail. A typed order names no turn, so
 * its retry would be played in the next one.
 */
class LostReceipts {
  private readonly awaited = new LRUCache<string, { interactionId: string; turn: number }>({
    ...RECENT,
    ttl: 2 * MINUTE,
  });

  constructor(private readonly clock: DiscordClock) {}

  /** Call once an order is saved. Gives what to call once its receipt has been delivered. */
  expect(match: Match, userId: string, interactionId: string): () => void {
    const key = keyOf(match, userId);
    this.awaited.set(key, { interactionId, turn: match.turn });
    return () => this.awaited.get(key)?.interactionId === interactionId && this.awaited.delete(key);
  }

  /** The earlier turn in which the person's last order got no receipt, if it got none. It says so once. */
  take(match: Match, userId: string): number | undefined {
    const key = keyOf(match, userId);
    const last = this.awaited.get(key);
    this.awaited.delete(key);
    return last && last.turn < match.turn && this.clock.ageOf(last.interactionId) > ANSWER_TIME
      ? last.turn
      : undefined;
  }
}

export const lostReceipts = perBot(({ discordClock }) => new LostReceipts(discordClock));

/** A typed order takes this many times as long to send as a tap. */
export const TYPING_FACTOR = 10;

/**
 * Whether an order came so soon after a turn appeared on a board that its player cannot have seen it. Then it is
 * the second half of a double tap, or was meant for the turn that had just ended.
 */
export function isTooSoon(
  { shownTurn, turnShownAt }: LiveMessage,
  turn: number,
  reactionTime: number,
): boolean {
  if (reactionTime === 0 || shownTurn === null) return false;
  // A tap can arrive before Discord's word that the turn was shown.
  if (shownTurn < turn) return true;
  const elapsed = Date.now() - turnShownAt;
  return elapsed >= 0 && elapsed < reactionTime;
}
