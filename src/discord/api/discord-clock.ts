import { SnowflakeUtil } from 'discord.js';

/** Our clock may run a little faster than Discord's, so old evidence fades by this share of its age. */
const DRIFT = 0.001;

/**
 * Tells how old an interaction is, without trusting the host's clock. Every id holds the time at which Discord made
 * it, so the id that reached us soonest shows how far Discord's clock is ahead of our monotonic one.
 */
export class DiscordClock {
  private lead = Number.NEGATIVE_INFINITY;
  private sampledAt = 0;

  /** For the id of anything that Discord has only just made. */
  sample(id: string): void {
    const now = performance.now();
    this.lead = Math.max(this.lead - (now - this.sampledAt) * DRIFT, SnowflakeUtil.timestampFrom(id) - now);
    this.sampledAt = now;
  }

  /** For when an interaction that we took for too late was answered after all. */
  reset(): void {
    this.lead = Number.NEGATIVE_INFINITY;
  }

  /** In milliseconds, less the time that the quickest id took to reach us. */
  ageOf(id: string): number {
    return Math.max(0, performance.now() + this.lead - SnowflakeUtil.timestampFrom(id));
  }
}
