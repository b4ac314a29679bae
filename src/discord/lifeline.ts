import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayOpcodes, Routes, Status } from 'discord.js';
import { SECOND } from '../durations.ts';
import type { Log } from '../log.ts';

const TIMEOUT = 3 * SECOND;
const POLL = 10;

/** A connection may send 120 payloads a minute. */
const BETWEEN_CHECKS = SECOND;

/** Finds out whether Discord is really there. A dead connection can look alive for over a minute. */
export class Lifeline {
  private readonly sequences = new Map<number, number>();
  private checkedAt = 0;
  private wasWhole = true;

  constructor(
    private readonly client: Client,
    private readonly log: Log,
  ) {
    client.on(Events.Raw, ({ s }: { s: number }, shard: number) => this.sequences.set(shard, s));
  }

  /** Whether players could see a board and tap it just now. Never call it twice at once. */
  async isWhole(): Promise<boolean> {
    await sleep(Math.max(0, this.checkedAt + BETWEEN_CHECKS - Date.now()));
    this.checkedAt = Date.now();
    const signal = AbortSignal.timeout(TIMEOUT);
    const isWhole = await Promise.all([
      this.client.rest.get(Routes.gateway(), { auth: false, signal }),
      this.heartbeat(signal),
    ]).then(
      () => true,
      () => false,
    );
    if (this.wasWhole && !isWhole) this.log.warn('Discord is out of reach, so the clocks stand still');
    this.wasWhole = isWhole;
    return isWhole;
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
