import { LRUCache } from 'lru-cache';
import { DAY } from '../../lib/durations.ts';
import type { Match } from '../../match/rules/match.ts';

/** Where replays have lately been posted, so that none floods a channel. A restart forgets, which costs one repeat. */
export class Shares {
  private readonly recent = new LRUCache<string, true>({ max: 20_000, ttl: DAY });

  /** False if it is there already. */
  add(match: Match, channelId: string): boolean {
    if (this.recent.has(keyOf(match, channelId))) return false;
    this.recent.set(keyOf(match, channelId), true);
    return true;
  }

  remove(match: Match, channelId: string): void {
    this.recent.delete(keyOf(match, channelId));
  }
}

const keyOf = ({ id }: Match, channelId: string) => `${id} ${channelId}`;
