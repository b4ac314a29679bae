import { LRUCache } from 'lru-cache';
import type { DiscordClock } from '../../../discord/api/discord-clock.ts';
import { perBot } from '../../../discord/services.ts';
import { MINUTE, SECOND } from '../../../lib/durations.ts';
import type { Match } from '../../../match/rules/match.ts';

/** After this, Discord has told the player that their command failed. */
const ANSWER_TIME = 3 * SECOND;

/**
 * The typed orders that were saved although their players may have seen them fail. A typed order names no turn, so
 * its retry would be played in the next one.
 */
class LostReceipts {
  private readonly awaited = new LRUCache<string, { interactionId: string; turn: number }>({
    max: 20_000,
    ttl: 2 * MINUTE,
  });

  constructor(private readonly clock: DiscordClock) {}

  /** Call once an order is saved. Gives what to call once its receipt has been delivered. */
  expect({ id, turn }: Match, userId: string, interactionId: string): () => void {
    const key = `${id} ${userId}`;
    this.awaited.set(key, { interactionId, turn });
    return () => this.awaited.get(key)?.interactionId === interactionId && this.awaited.delete(key);
  }

  /** The earlier turn in which the person's last order got no receipt, if it got none. It says so once. */
  take({ id, turn }: Match, userId: string): number | undefined {
    const key = `${id} ${userId}`;
    const last = this.awaited.get(key);
    this.awaited.delete(key);
    return last && last.turn < turn && this.clock.ageOf(last.interactionId) > ANSWER_TIME
      ? last.turn
      : undefined;
  }
}

export const lostReceipts = perBot(({ discordClock }) => new LostReceipts(discordClock));
