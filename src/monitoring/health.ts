import { explain, type Fault } from '../db/faults.ts';
import type { Shards } from '../db/shards.ts';
import { SECOND } from '../lib/durations.ts';

/** docs/hosts/on-call.md says what to do about each. */
export type AlarmName =
  | 'not-running'
  | 'shards-unserved'
  | 'frozen'
  | 'disconnected'
  | 'no-commands'
  | 'database'
  | 'boards-stuck'
  | 'overloaded';

export interface Alarm {
  readonly name: AlarmName;
  readonly detail: string;
}

/** What a process says of itself. It is healthy if there is no alarm. */
export interface HealthReport {
  readonly at: number;
  readonly alarms: readonly Alarm[];
  readonly openMatches: number;
  readonly boardsBehind: number;
}

/** A fault that lasts is met again sooner, by the shards' heartbeat. */
const FAULT_REMEMBERED = 8 * SECOND;

const LONGEST_BEHIND = 30 * SECOND;

/** Of the interactions in this time, more than this share turned away is overload. One alone never is. */
const LOAD_WINDOW = 10 * SECOND;
const MOST_TURNED_AWAY = 0.1;

/** Judges whether a process is connected and keeping up, from what it is told. */
export class Health {
  private readonly connected = new Set<number>();
  private isReachable = true;
  private hasCommands = true;
  private readonly faults = new Map<Fault, number>();
  /** Since when each board has been behind with no progress. */
  private behind = new Map<number, { shownRevision: number; since: number }>();
  /** By the second. */
  private readonly load = new Map<number, { all: number; turnedAway: number }>();

  constructor(
    private readonly shards: Shards,
    private readonly now = () => performance.now(),
  ) {}

  get boardsBehind(): number {
    return this.behind.size;
  }

  noteConnection(shard: number, isConnected: boolean): void {
    this.connected[isConnected ? 'add' : 'delete'](shard);
  }

  noteReachable(isReachable: boolean): void {
    this.isReachable = isReachable;
  }

  noteCommands(hasCommands: boolean): void {
    this.hasCommands = hasCommands;
  }

  noteFault(fault: Fault): void {
    // Damage does not heal, though nobody may meet it again for a while.
    this.faults.set(fault, fault === 'damaged' ? Number.POSITIVE_INFINITY : this.now() + FAULT_REMEMBERED);
  }

  noteInteraction(wasServed: boolean): void {
    const second = Math.floor(this.now() / SECOND);
    const { all, turnedAway } = this.load.get(second) ?? { all: 0, turnedAway: 0 };
    this.load.set(second, { all: all + 1, turnedAway: turnedAway + +!wasServed });
  }

  noteBoardsBehind(boards: readonly { id: number; shownRevision: number }[]): void {
    this.behind = new Map(
      boards.map(({ id, shownRevision }) => {
        const before = this.behind.get(id);
        return [id, before?.shownRevision === shownRevision ? before : { shownRevision, since: this.now() }];
      }),
    );
  }

  alarms(): Alarm[] {
    const now = this.now();
    const alarms: Alarm[] = [];
    const raise = (name: AlarmName, detail: string) => alarms.push({ name, detail });

    const away = this.shards.ids.filter((id) => !this.connected.has(id));
    if (away.length > 0) raise('disconnected', `No connection to Discord on shard ${away.join(', ')}.`);
    else if (!this.isReachable) raise('disconnected', 'Discord does not answer.');

    if (!this.hasCommands) raise('no-commands', 'No commands are registered with Discord. The log says why.');

    for (const [fault, until] of this.faults) if (now < until) raise('database', explain(fault));

    const stuck = [...this.behind.values()].filter(({ since }) => now - since > LONGEST_BEHIND).length;
    if (stuck > 0) raise('boards-stuck', `Boards behind for over ${LONGEST_BEHIND / SECOND} s: ${stuck}.`);

    const { all, turnedAway } = this.recentLoad();
    if (turnedAway > Math.max(1, all * MOST_TURNED_AWAY))
      raise('overloaded', `${turnedAway} of the last ${all} interactions were refused or too late.`);
    return alarms;
  }

  private recentLoad() {
    const total = { all: 0, turnedAway: 0 };
    for (const [second, { all, turnedAway }] of this.load) {
      if (second * SECOND < this.now() - LOAD_WINDOW) this.load.delete(second);
      else Object.assign(total, { all: total.all + all, turnedAway: total.turnedAway + turnedAway });
    }
    return total;
  }
}
