import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayOpcodes, Routes, Status } from 'discord.js';
import type { Log } from '../../config/log.ts';
import { SECOND } from '../../lib/durations.ts';
import { waitUntil } from '../../lib/wait-until.ts';
import { waitAskedBy } from '../api/api-errors.ts';

const TIMEOUT = 3 * SECOND;
const POLL = 10;

/** Discord asks that neither check be made often. After a quiet spell a few may come sooner. */
const BETWEEN_CHECKS = 5 * SECOND;
const CHECKS_IN_A_BURST = 5;

/** Finds out whether Discord is really there. A dead connection can look alive for over a minute. */
export class ConnectionProbe {
  private readonly sequences = new Map<number, number>();
  private nextCheckAt = Number.NEGATIVE_INFINITY;
  private limitedUntil = 0;
  private wasReachable = true;

  constructor(
    private readonly client: Client,
    private readonly log: Log,
  ) {
    client.on(Events.Raw, ({ s }: { s: number }, shard: number) => this.sequences.set(shard, s));
  }

  /** Whether players could see a board and tap it just now. Never call it twice at once. */
  async isReachable(): Promise<boolean> {
    const now = performance.now();
    this.nextCheckAt = Math.max(this.nextCheckAt, now - CHECKS_IN_A_BURST * BETWEEN_CHECKS) + BETWEEN_CHECKS;
    if (this.nextCheckAt > now) await sleep(this.nextCheckAt - now, undefined, { ref: false });

    const signal = AbortSignal.timeout(TIMEOUT);
    let isReachable = false;
    const checks = Promise.all([this.request(signal), this.heartbeat(signal)]).then(
      () => (isReachable = true),
      () => {},
    );
    await waitUntil(performance.now() + TIMEOUT, checks);
    if (this.wasReachable && !isReachable)
      this.log.warn('Discord is out of reach, so the clocks stand still');
    if (!this.wasReachable && isReachable) this.log.info('Discord is in reach again, and the clocks run');
    this.wasReachable = isReachable;
    return isReachable;
  }

  /** A 429 is an answer too. While it is in force, the heartbeat alone decides. */
  private async request(signal: AbortSignal): Promise<void> {
    if (performance.now() < this.limitedUntil) return;
    try {
      await this.client.rest.get(Routes.gateway(), { auth: false, signal });
    } catch (error) {
      if (waitAskedBy(error) === 0) throw error;
      this.limitedUntil = performance.now() + waitAskedBy(error);
    }
  }

  /** A connection keeps its order, so every tap that Discord sent before the echo has arrived by then. */
  private async heartbeat(signal: AbortSignal): Promise<void> {
    const sentAt = Date.now();
    const shards = this.client.ws.shards.filter(({ status }) => status === Status.Ready);
    for (const [id, shard] of shards) shard.send({ op: GatewayOpcodes.Heartbeat, d: this.sequences.get(id) });
    // The library has no event for an echo, but this sum is the time of the last one.
    while (shards.some(({ lastPingTimestamp, ping }) => lastPingTimestamp + ping < sentAt))
      await sleep(POLL, undefined, { signal });
  }
}
