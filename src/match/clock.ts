import { setImmediate } from 'node:timers/promises';
import { MINUTE, SECOND } from '../durations.ts';
import { isStoreUnavailable } from '../store/database.ts';
import type { Shards } from '../store/sql.ts';
import type { Store } from '../store/store.ts';
import { expire } from './deadlines.ts';
import { isSolo } from './players.ts';

const PULSE_EVERY = 5 * SECOND;

/** A longer gap between pulses means that the process was frozen, or could not write. */
const LONGEST_GAP = 15 * SECOND;

/** After time away nobody is watching the board, so every clock gets at least this long. */
const TIME_TO_COME_BACK = 30 * SECOND;

/** A deadline that moves by less is not worth an edit of its board. */
const NOTICEABLE_SHIFT = 15 * SECOND;

export interface ClockHooks {
  /** Whether the players could reach us just now. */
  isReachable(): Promise<boolean>;
  onError(error: unknown, matchId: number): void;
}

/** Runs out the stored deadlines of the connected shards, and gives back the time that a shard was away. */
export class Clock {
  /** Each connected shard's last pulse, or 0 while it is owed time. */
  private readonly pulses = new Map<number, number>();
  private isCutOff = false;
  /** Whether a shard has come, gone or been owed time since the list of what is due was read. */
  private hasChanged = false;

  constructor(
    private readonly store: Store,
    private readonly shardCount: number,
    private readonly hooks: ClockHooks,
  ) {}

  connect(shard: number): void {
    this.pulses.set(shard, 0);
    this.hasChanged = true;
  }

  disconnect(shard: number): void {
    this.pulses.delete(shard);
    this.hasChanged = true;
  }

  stop(): void {
    for (const shard of this.pulses.keys()) this.disconnect(shard);
  }

  /** Call at least once a second, never twice at once. */
  async tick(): Promise<void> {
    if (this.isCutOff && !(await this.confirmReachable())) return;
    this.pulse();
    if (this.dueIds().length === 0 || !(await this.confirmReachable())) return;

    // The probe took time, in which a shard may have dropped and come back.
    this.pulse();
    this.hasChanged = false;
    for (const matchId of this.dueIds()) {
      this.runOut(matchId);
      await setImmediate();
      if (this.hasChanged) return;
    }
  }

  /** For when orders could not be saved: that time is owed to everyone, as if the bot had been away. */
  oweTime(): void {
    for (const shard of this.pulses.keys()) this.connect(shard);
  }

  private runOut(matchId: number): void {
    try {
      expire(this.store, matchId);
    } catch (error) {
      if (isStoreUnavailable(error)) throw error;
      this.hooks.onError(error, matchId);
      this.store.matches.setDeadline(matchId, Date.now() + MINUTE);
    }
  }

  private async confirmReachable(): Promise<boolean> {
    this.isCutOff = !(await this.hooks.isReachable());
    if (this.isCutOff) this.oweTime();
    return !this.isCutOff;
  }

  private dueIds(): number[] {
    if (this.pulses.size === 0) return [];
    return this.store.matches.dueIds({ ids: [...this.pulses.keys()], count: this.shardCount }, Date.now());
  }

  private pulse(): void {
    const now = Date.now();
    const silentFor = (time: number): Shards => ({
      ids: [...this.pulses].filter(([, pulse]) => now - pulse >= time).map(([shard]) => shard),
      count: this.shardCount,
    });
    const pulsing = silentFor(PULSE_EVERY);
    if (pulsing.ids.length === 0) return;
    this.store.transaction(() => {
      this.giveBackTime(silentFor(LONGEST_GAP), now);
      this.store.pulses.record(pulsing, now);
    });
    for (const shard of pulsing.ids) this.pulses.set(shard, now);
  }

  private giveBackTime(shards: Shards, now: number): void {
    if (shards.ids.length === 0) return;
    for (const { matchId, deadline, servedAt } of this.store.pulses.runningClocks(shards)) {
      const moved = Math.max(deadline + now - (servedAt ?? now), now + TIME_TO_COME_BACK);
      this.store.matches.setDeadline(matchId, moved);
      const isNoticed = moved - deadline >= NOTICEABLE_SHIFT && !isSolo(this.store.matches.get(matchId));
      if (isNoticed) this.store.boards.revise(matchId, 'words');
    }
  }
}
