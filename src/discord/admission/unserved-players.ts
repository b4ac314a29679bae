import { LRUCache } from 'lru-cache';
import { atMost } from '../../lib/at-most.ts';
import { MINUTE } from '../../lib/durations.ts';

interface Attempt {
  readonly id: string;
  readonly user: { readonly id: string };
}

/** The people whose last attempt to play is still waiting, or was turned away. The clock must not time them out. */
export class UnservedPlayers {
  /** The id of each one's latest interaction. Discord's ids grow with time. */
  private readonly latest = new LRUCache<string, bigint>({ ...atMost(50_000), ttl: 2 * MINUTE });

  add({ id, user }: Attempt): void {
    if (BigInt(id) > (this.latest.get(user.id) ?? 0n)) this.latest.set(user.id, BigInt(id));
  }

  /** A later attempt of the same person's still counts. */
  markServed({ id, user }: Attempt): void {
    if (this.latest.get(user.id) === BigInt(id)) this.latest.delete(user.id);
  }

  /** Whether we have kept this person from playing. It says so once for each time. */
  take(userId: string): boolean {
    return this.latest.has(userId) && this.latest.delete(userId);
  }
}
