import { setImmediate } from 'node:timers/promises';
import { faultOf } from '../../db/faults.ts';
import type { Shards } from '../../db/shards.ts';
import { SECOND } from '../../lib/durations.ts';
import { expire, extendClockIfTurnedAway } from '../deadlines.ts';
import { duePeople } from '../rules/players.ts';
import type { Store } from '../store.ts';
import { submit } from '../submit.ts';

const HEARTBEAT_EVERY = 5 * SECOND;

/** A longer gap between heartbeats means that a process was down, frozen or unable to write. */
export const LONGEST_GAP = 15 * SECOND;

/** Taps are answered between slices. */
const MATCHES_PER_SLICE = 25;

const LARGEST_CLOCK_SLIP = 2 * SECOND;

export interface ClockHooks {
  /** Whether the players could reach us just now. */
  isReachable(): Promise<boolean>;
  /** Whether we were too busy to take this person's last order. */
  wasTurnedAway(userId: string): boolean;
}

/** Runs out the stored deadlines of the connected shards, and gives back the time that a shard was away. */
export class Clock {
  /** Each connected shard's last heartbeat, or 0 while it is owed time. */
  private readonly heartbeats = new Map<number, number>();
  private hostClockLead = Date.now() - performance.now();
  private isCutOff = false;
  /** Whether somebody has missed a turn on the beat since the last probe. */
  private isInDoubt = false;
  /** Whether a shard has come, gone or been owed time since the last catching up began. */
  private hasChanged = false;

  constructor(
    private readonly store: Store,
    private readonly shardCount: number,
    private readonly hooks: ClockHooks,
  ) {}

  connect(shard: number): void {
    this.heartbeats.set(shard, 0);
    this.hasChanged = true;
  }

  disconnect(shard: number): void {
    this.heartbeats.delete(shard);
    this.hasChanged = true;
  }

  stop(): void {
    for (const shard of this.heartbeats.keys()) this.disconnect(shard);
  }

  /** Call at least once a second, never twice at once. */
  async tick(): Promise<void> {
    if ((this.isCutOff || this.isInDoubt) && !(await this.confirmReachable())) return;
    if (!(await this.catchUp()) || this.dueIds().length === 0 || !(await this.confirmReachable())) return;

    // The probe took time, in which a shard may have dropped and come back.
    if (!(await this.catchUp())) return;
    for (const matchId of this.dueIds()) {
      this.expire(matchId);
      await setImmediate();
      if (this.hasChanged) return;
    }
  }

  /**
   * Closes the turns on the beat, which cannot wait for a probe. One follows a turn that somebody missed, and if it
   * fails, the absence takes that miss back. Call as `tick`, but apart from it. Each waits until the last has
   * been shown, so an overloaded bot's turns grow longer, where its backlog would.
   */
  async tickBeats(whenShown: () => Promise<void> = setImmediate): Promise<void> {
    const due = () => {
      const away = this.silentFor(LONGEST_GAP).ids;
      const ids = [...this.heartbeats.keys()].filter((shard) => !away.includes(shard));
      return this.store.matches.due({ ids, count: this.shardCount }, Date.now(), true).map(({ id }) => id);
    };
    for (const matchId of due()) {
      if (this.hasSlipped() || !due().includes(matchId)) continue;
      const match = this.store.matches.find(matchId);
      this.isInDoubt ||= !!match && duePeople(match).length > 0;
      this.expire(matchId);
      await whenShown();
    }
  }

  private expire(matchId: number): void {
    try {
      expire(this.store, matchId, this.hooks.wasTurnedAway);
    } catch (error) {
      // It would fail first at every tick, and stop all the other clocks.
      if (faultOf(error)) throw error;
      this.store.changes.emit('matchBroken', matchId, error);
    }
  }

  /** Whether the host's clock has been set since the last heartbeat. */
  private hasSlipped(): boolean {
    return Math.abs(Date.now() - performance.now() - this.hostClockLead) > LARGEST_CLOCK_SLIP;
  }

  /** For when orders could not be saved: that time is owed to everyone, as if the bot had been away. */
  oweTime(): void {
    for (const shard of this.heartbeats.keys()) this.connect(shard);
  }

  private async confirmReachable(): Promise<boolean> {
    this.isInDoubt = false;
    this.isCutOff = !(await this.hooks.isReachable());
    if (this.isCutOff) this.oweTime();
    return !this.isCutOff;
  }

  /** A player on another shard may have been cut off. That shard gives them the time back when it returns. */
  private dueIds(): number[] {
    const { matches, shardHeartbeats } = this.store;
    const connected = this.silentFor(Number.NEGATIVE_INFINITY);
    return matches
      .due(connected, Date.now())
      .filter(
        ({ id, deadline }) => (shardHeartbeats.earliestElsewhere(id, connected) ?? deadline) >= deadline,
      )
      .map(({ id }) => id);
  }

  /**
   * Gives time back on the shards that were away, and returns whether it got through. Their heartbeat is written
   * last, so no process runs out their clocks before then, and after a kill it all begins again.
   */
  private async catchUp(): Promise<boolean> {
    const { store } = this;
    this.beat();
    this.hasChanged = false;
    const returned = this.silentFor(LONGEST_GAP);
    if (returned.ids.length === 0) return true;
    for (let afterId = 0; ; ) {
      const now = Date.now();
      const slice = store.shardHeartbeats.openMatches(returned, afterId, MATCHES_PER_SLICE);
      store.unsyncedTransaction(() => {
        for (const { matchId, servedAt } of slice)
          submit(store, matchId, { kind: 'absence', since: servedAt ?? now });
      });
      const last = slice[MATCHES_PER_SLICE - 1];
      if (!last) break;
      afterId = last.matchId;
      await setImmediate();
      if (!this.hasChanged) this.beat();
      if (this.hasChanged || Date.now() - now >= LONGEST_GAP) return false;
    }
    this.recordHeartbeat(returned);
    return true;
  }

  /** For the shards that are owed no time. */
  private beat(): void {
    const { store } = this;
    // Deadlines are stored by the host's clock. If that has been set, they must move with it.
    if (this.hasSlipped()) {
      this.oweTime();
      store.messages.endRests();
    }
    this.hostClockLead = Date.now() - performance.now();

    const away = this.silentFor(LONGEST_GAP).ids;
    const ids = this.silentFor(HEARTBEAT_EVERY).ids.filter((shard) => !away.includes(shard));
    if (ids.length > 0) this.recordHeartbeat({ ids, count: this.shardCount });
  }

  private recordHeartbeat(beating: Shards): void {
    const { store } = this;
    const now = Date.now();
    store.transaction(() => {
      // Another shard waits for this heartbeat to time these out, and cannot know whose orders we turned away.
      for (const matchId of store.shardHeartbeats.overdueElsewhere(beating, now))
        extendClockIfTurnedAway(store, matchId, this.hooks.wasTurnedAway);
      store.shardHeartbeats.record(beating, now);
    });
    for (const shard of beating.ids) this.heartbeats.set(shard, now);
  }

  /** The connected shards whose last heartbeat is at least this old. */
  private silentFor(time: number): Shards {
    const ids = [...this.heartbeats].filter(([, at]) => Date.now() - at >= time).map(([shard]) => shard);
    return { ids, count: this.shardCount };
  }
}
