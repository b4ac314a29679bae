import type { Client } from 'discord.js';
import type { Log } from '../config/log.ts';
import type { Settings } from '../config/settings.ts';
import { faultOf } from '../db/faults.ts';
import type { Claim } from '../db/processes.ts';
import type { Shards } from '../db/shards.ts';
import type { Verdict } from '../discord/admission/admission.ts';
import type { Urgency } from '../discord/admission/urgency.ts';
import { SECOND } from '../lib/durations.ts';
import type { Store } from '../match/store.ts';
import { Health, type HealthReport } from './health.ts';
import { logConnections, logMatches, onConnection } from './log-lines.ts';
import type { serveMetrics } from './metrics.ts';

const BETWEEN_REPORTS = SECOND;

export interface Watched {
  readonly store: Store;
  readonly client: Client;
  readonly shards: Shards;
  readonly claim: Claim;
  thinkingQueue(): number;
}

/** Listens to the bot's parts, for the log, `shortfuse status` and the metrics. None of them knows of it. */
export class Monitor {
  readonly health: Health;
  private metrics?: Awaited<ReturnType<typeof serveMetrics>>;
  private openMatches = 0;
  private couldReport = true;

  constructor(
    private readonly watched: Watched,
    private readonly log: Log,
    private readonly signal: AbortSignal,
  ) {
    const { store, client, shards } = watched;
    this.health = new Health(shards);
    logMatches(store, log, signal);
    logConnections(client, log, signal);
    store.changes.on('fault', (fault) => this.health.noteFault(fault));
    onConnection(client, (shard, isConnected) => {
      this.health.noteConnection(shard, isConnected);
      this.publish();
    });
    const timer = setInterval(() => this.publish(), BETWEEN_REPORTS).unref();
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.metrics?.close();
    });
  }

  /** Gives the address of the metrics, if they are on. Only then is prom-client loaded. */
  async serve({ metricsHost, metricsPort }: Settings): Promise<string | undefined> {
    if (metricsPort === undefined) return undefined;
    const { client, thinkingQueue } = this.watched;
    const { serveMetrics } = await import('./metrics.ts');
    const report = () => this.report();
    this.metrics = await serveMetrics(metricsHost, metricsPort, client.rest, { report, thinkingQueue });
    return this.metrics.url;
  }

  noteCommands(hasCommands: boolean): void {
    this.health.noteCommands(hasCommands);
    this.publish();
  }

  onVerdict(verdict: Verdict, urgency: Urgency, age: number): void {
    this.health.noteInteraction(verdict === 'served');
    this.metrics?.onVerdict(verdict, urgency, age);
  }

  private report(): HealthReport {
    const { health, openMatches } = this;
    return { at: Date.now(), alarms: health.alarms(), openMatches, boardsBehind: health.boardsBehind };
  }

  /** To a file and not the database, so that a process can still say that its database is locked or damaged. */
  private publish(): void {
    if (this.signal.aborted) return;
    this.count();
    try {
      this.watched.claim.report(this.report());
      this.couldReport = true;
    } catch (err) {
      if (this.couldReport) this.log.warn({ err }, 'The status file cannot be written');
      this.couldReport = false;
    }
  }

  private count(): void {
    const { store, shards } = this.watched;
    try {
      this.openMatches = store.gauges.openMatches(shards);
      this.health.noteBoardsBehind(store.gauges.boardsBehind(shards));
    } catch (err) {
      this.log.error({ err }, 'The matches could not be counted');
      this.health.noteFault(faultOf(err) ?? 'failing');
    }
  }
}
