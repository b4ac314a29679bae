import { type Interaction, InteractionResponseType, MessageFlags, Routes } from 'discord.js';
import { SECOND } from '../../lib/durations.ts';
import { speak } from '../../text/catalogue.ts';
import type { DiscordClock } from '../api/discord-clock.ts';
import type { UnservedPlayers } from './unserved-players.ts';
import { URGENCIES, type Urgency, urgencyOf } from './urgency.ts';

/** Of Discord's 3 s: past the first, the work might not be answered in time; past the second, nothing would be. */
const OLDEST_TO_START = 2 * SECOND;
const OLDEST_TO_REFUSE = 2.7 * SECOND;

/** How long each kind waits for its turn before it is refused. It bounds the backlog, and so the time to recover. */
const LONGEST_WAIT: Record<Urgency, number> = { play: SECOND, other: 0.6 * SECOND, extra: 0.3 * SECOND };

/** In each pass of the event loop. Those started together share a commit, and refusals never crowd out the work. */
const STARTS_IN_A_PASS = 8;
const REFUSALS_IN_A_PASS = 16;

export type Verdict = 'served' | 'busy' | 'late';

interface Waiting {
  readonly interaction: Interaction;
  readonly urgency: Urgency;
  readonly arrivedAt: number;
}

export interface AdmissionHooks {
  readonly urgencies: ReadonlyMap<string, Urgency>;
  /** Settles when the interaction has been answered. It never rejects. */
  serve(interaction: Interaction, urgency: Urgency): Promise<void>;
  /** `age` is in milliseconds, and for one that was served, includes all of the work on it. */
  onVerdict?(verdict: Verdict, urgency: Urgency, age: number): void;
}

/**
 * Decides which interactions are worked on when there are too many, or they come too late. One that is turned
 * away has changed nothing.
 */
export class Admission {
  private readonly queues: Record<Urgency, Waiting[]> = { play: [], other: [], extra: [] };
  private readonly turnedAway: Waiting[] = [];
  private readonly inProgress = new Set<Promise<void>>();
  private isScheduled = false;
  private doubtedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly clock: DiscordClock,
    private readonly unserved: UnservedPlayers,
    private readonly hooks: AdmissionHooks,
  ) {}

  receive(interaction: Interaction): void {
    this.clock.sample(interaction.id);
    const urgency = urgencyOf(interaction, this.hooks.urgencies);
    if (urgency === 'play') this.unserved.add(interaction);
    this.queues[urgency].push({ interaction, urgency, arrivedAt: performance.now() });
    this.schedule();
  }

  /** Drops whatever still waits, and settles when all that was started has been answered. */
  stop(): Promise<unknown> {
    for (const urgency of URGENCIES) this.queues[urgency].length = 0;
    return Promise.all(this.inProgress);
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    setImmediate(() => this.pass());
  }

  private pass(): void {
    this.isScheduled = false;
    let starts = STARTS_IN_A_PASS;
    for (const urgency of URGENCIES) {
      const queue = this.queues[urgency];
      for (let next = queue[0]; next; next = queue[0]) {
        // One that has waited long is still served if there is room for it and for all behind it.
        const isCrowdedOut =
          performance.now() - next.arrivedAt > LONGEST_WAIT[urgency] && queue.length > starts;
        if (isCrowdedOut || this.clock.ageOf(next.interaction.id) > OLDEST_TO_START)
          this.turnedAway.push(next);
        else if (starts === 0) break;
        else {
          starts--;
          this.start(next);
        }
        queue.shift();
      }
    }
    this.refuseSome();
    if ([this.turnedAway, ...Object.values(this.queues)].some(({ length }) => length > 0)) this.schedule();
  }

  private refuseSome(): void {
    for (let refusals = 0; refusals < REFUSALS_IN_A_PASS; ) {
      const next = this.turnedAway.shift();
      if (!next) return;
      const age = this.clock.ageOf(next.interaction.id);
      const isLate = age > OLDEST_TO_REFUSE;
      if (isLate) this.doubtClock(next);
      else {
        refusals++;
        void sayBusy(next);
      }
      this.hooks.onVerdict?.(isLate ? 'late' : 'busy', next.urgency, age);
    }
  }

  private start({ interaction, urgency }: Waiting): void {
    this.unserved.markServed(interaction);
    const serving = this.hooks.serve(interaction, urgency).then(() => {
      this.inProgress.delete(serving);
      this.hooks.onVerdict?.('served', urgency, this.clock.ageOf(interaction.id));
    });
    this.inProgress.add(serving);
  }

  /** Now and then we answer one that seems far too late. If Discord takes the answer, our reckoning was wrong. */
  private doubtClock(late: Waiting): void {
    if (
      performance.now() - this.doubtedAt < SECOND ||
      this.clock.ageOf(late.interaction.id) < 2 * OLDEST_TO_START
    )
      return;
    this.doubtedAt = performance.now();
    void sayBusy(late).then((wasTaken) => wasTaken && this.clock.reset());
  }
}

/** Touches no database and builds no message object. Returns whether Discord took it. */
async function sayBusy({ interaction, urgency }: Waiting): Promise<boolean> {
  if (interaction.isAutocomplete()) return false;
  const { client, id, token, locale } = interaction;
  const content = speak(locale)(urgency === 'play' ? 'refusal.busyWithOrder' : 'refusal.busy');
  const data = { content, flags: MessageFlags.Ephemeral };
  const body = { type: InteractionResponseType.ChannelMessageWithSource, data };
  return client.rest.post(Routes.interactionCallback(id, token), { body, auth: false }).then(
    () => true,
    () => false,
  );
}
