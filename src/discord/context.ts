import {
  type AnySelectMenuInteraction,
  type APIModalInteractionResponseCallbackData,
  type ButtonInteraction,
  type CacheType,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
} from 'discord.js';
import { SECOND } from '../lib/durations.ts';
import type { Match, Person } from '../match/rules/match.ts';
import type { Store } from '../match/store.ts';
import type { LiveMessage } from '../messages/live-message.ts';
import type { Say } from '../text/catalogue.ts';
import { type Refusal, refuse } from '../text/refusal.ts';
import { acknowledge, mayAttach, replyWith, updateWith } from './api/answers.ts';
import { means } from './api/api-errors.ts';
import { asReply, type Card, inWords } from './cards/card.ts';
import { speakTo } from './cards/language.ts';
import { marksOf } from './cards/marks.ts';
import type { CommandOrigin } from './command-target.ts';
import type { Feature } from './feature.ts';
import { refusalLines } from './invite.ts';
import type { Services } from './services.ts';

/** The library allows for one from no channel, which Discord never sends for a message or a command. */
export type Submission<Cached extends CacheType = CacheType> = ModalSubmitInteraction<Cached> & {
  channelId: string;
};

export type CommandOrTap<Cached extends CacheType = CacheType> =
  | ChatInputCommandInteraction<Cached>
  | ButtonInteraction<Cached>
  | AnySelectMenuInteraction<Cached>
  | Submission<Cached>;

/** A command or tap in a server that has the bot. Anywhere else, `guildId` is null. */
export type ServerContext = InteractionContext & { readonly interaction: CommandOrTap<'cached'> };

/** Nothing, once the interaction has been answered; or why it is refused. */
export type Answer = Promise<Refusal | undefined>;

/** What a command or a button does. */
export type Handler<Values extends unknown[], Context = InteractionContext> = (
  context: Context,
  ...values: Values
) => Answer;

/** Of Discord's 3 s. The rest is for the commit and the answer. */
const OLDEST_TO_CHANGE = 2.5 * SECOND;

/** An interaction of this age that still waits for the write lock is acknowledged. */
const OLDEST_UNACKNOWLEDGED = 1.2 * SECOND;

/** Ends the work on an interaction that has waited too long to be answered. It has changed nothing. */
export class TooLateError extends Error {}

/** One person's command or tap, and the ways to answer it. */
export class InteractionContext {
  readonly store: Store;
  readonly features: readonly Feature[];
  readonly person: Person;
  /** The live message that was tapped, as it was when the tap arrived. */
  tappedMessage: LiveMessage | undefined;
  /** In the person's own language. */
  say: Say;
  private hasMoved = false;

  constructor(
    readonly interaction: CommandOrTap,
    readonly services: Services,
  ) {
    this.store = services.store;
    this.features = services.features;
    const { user } = interaction;
    this.person = {
      id: user.id,
      name: (interaction.inCachedGuild() ? interaction.member : user).displayName,
    };
    this.say = speakTo(interaction);
    this.tappedMessage = this.tap && this.store.messages.shownBy(this.tap.message.id);
  }

  /** From here on, words name the players of this match by their marks. */
  turnTo(match: Match): void {
    this.say = speakTo(this.interaction, marksOf(match));
  }

  isInServer(): this is ServerContext {
    return this.interaction.inCachedGuild();
  }

  /** Whether the bot can post here of its own accord. Where only a user has installed it, it can only answer. */
  get hasBot(): boolean {
    const { context, authorizingIntegrationOwners: installs } = this.interaction;
    return this.isInServer() || (context === InteractionContextType.BotDM && installs.guildId !== null);
  }

  get origin(): CommandOrigin {
    return this.services.focuses.originOf(this.interaction);
  }

  get tap(): MessageComponentInteraction | undefined {
    return this.interaction.isMessageComponent() ? this.interaction : undefined;
  }

  /** The tap, if this is one on a message that everyone sees. */
  get publicTap(): MessageComponentInteraction | undefined {
    return this.tap?.message.flags.has(MessageFlags.Ephemeral) ? undefined : this.tap;
  }

  /** The tap, if its message is private and may be replaced by the answer. A private board may not. */
  private get replaceableTap(): MessageComponentInteraction | undefined {
    return this.publicTap || this.tappedMessage ? undefined : this.tap;
  }

  /** Admission has seen to this at the start. Call it after any wait that comes before a change. */
  throwIfTooLate(): void {
    const { id, deferred, replied } = this.interaction;
    if (!deferred && !replied && this.services.discordClock.ageOf(id) > OLDEST_TO_CHANGE)
      throw new TooLateError();
  }

  /** Starts a handler again whenever it meets the write lock, once that is free; unless it has moved or answered. */
  retryWhileLocked(handle: () => Answer): Answer {
    const { store, services, interaction } = this;
    return store.retryWhileLocked(handle, async (error) => {
      if (this.hasMoved || interaction.replied) throw error;
      services.unservedPlayers.add(interaction);
      await this.acknowledgingIfSlow(store.whenWritable());
      this.throwIfTooLate();
      services.unservedPlayers.markServed(interaction);
    });
  }

  /** Saves some work with the next commit, however long the lock is held. For a write after a move or an answer. */
  commit<Result>(work: () => Result): Promise<Result> {
    return this.acknowledgingIfSlow(this.store.sharedUnsyncedTransaction(work));
  }

  private async acknowledgingIfSlow<Result>(commit: Promise<Result>): Promise<Result> {
    const { store, services, interaction } = this;
    let acknowledged: Promise<void> | undefined;
    const timer = setInterval(() => {
      if (!store.isLocked() || services.discordClock.ageOf(interaction.id) < OLDEST_UNACKNOWLEDGED) return;
      // If it fails, the interaction is still unanswered and soon too late.
      acknowledged ??= acknowledge(interaction).catch(() => {});
    }, 0.1 * SECOND);
    try {
      return await commit;
    } finally {
      clearInterval(timer);
      if (acknowledged) await acknowledged;
    }
  }

  /** Saves a move with the next commit, in the order of arrival. Until then its player cannot be timed out. */
  commitMove<Result>(move: () => Result, { isUnsynced = false } = {}): Promise<Result> {
    const { store, services, interaction } = this;
    services.unservedPlayers.add(interaction);
    const commit = (isUnsynced ? store.sharedUnsyncedTransaction : store.sharedTransaction)(() => {
      this.throwIfTooLate();
      // After a long wait, a player who is still to move is owed time.
      if (!interaction.deferred) services.unservedPlayers.markServed(interaction);
      this.hasMoved = true;
      return move();
    });
    return this.acknowledgingIfSlow(commit);
  }

  /** Answers for all to see; or, to a tap, changes the tapped message. */
  async announce(card: Card): Promise<undefined> {
    const { tap, interaction } = this;
    await orInWords(this.interaction, card, async (tried) => {
      if (interaction.deferred) return tap ? updateWith(tap, tried) : replyWith(interaction, tried, false);
      const message = await asReply(tried, tap?.message);
      await (tap ? tap.update(message) : interaction.reply(message));
    });
  }

  /** Opens a modal, whose id leads to a handler as a button's does. Discord takes one only as a first answer. */
  async ask(modal: APIModalInteractionResponseCallbackData): Answer {
    const { interaction } = this;
    if (interaction.isModalSubmit() || interaction.deferred) return refuse('refusal.busy');
    await interaction.showModal(modal);
  }

  /** Posts a new message for all to see, after a tap has been deferred. */
  async post(card: Card): Promise<void> {
    await orInWords(this.interaction, card, async (tried) => this.interaction.followUp(await asReply(tried)));
  }

  /** Answers privately, in place of the tapped message if that was private too. */
  async tell(card: Card, { inPlace = true } = {}): Promise<undefined> {
    const messageId = await this.sendPrivately(card, inPlace ? this.replaceableTap : undefined);
    if (messageId) this.services.ephemeralReplies.keep(this.interaction, messageId);
  }

  /** Tells something that is soon out of date, and takes away the person's last such note. */
  async note(card: Card, { inPlace = true } = {}): Promise<undefined> {
    const messageId = await this.sendPrivately(card, inPlace ? this.replaceableTap : undefined);
    if (messageId) await this.services.ephemeralReplies.replace(this.interaction, messageId);
  }

  clearNote(): Promise<void> {
    return this.services.ephemeralReplies.replace(this.interaction);
  }

  refuse({ refusal }: Refusal): Promise<undefined> {
    return this.note({ lines: refusalLines(refusal, this.say, this.interaction.client) }, { inPlace: false });
  }

  /** For work that may outlast Discord's 3 s. What is told next fills the placeholder. */
  defer({ inPlace = true } = {}): Promise<void> {
    return acknowledge(this.interaction, { withPlaceholder: !(inPlace && this.replaceableTap) });
  }

  private sendPrivately(card: Card, replacing?: MessageComponentInteraction): Promise<string | undefined> {
    const { interaction } = this;
    const hasPlaceholder =
      interaction.deferred && !interaction.replied && (interaction.ephemeral || replacing);
    return orInWords(this.interaction, card, async (tried) => {
      const message = await asReply(tried, replacing?.message);
      if (hasPlaceholder) return (await interaction.editReply(message)).id;

      const ephemeral = { ...message, flags: MessageFlags.Ephemeral } as const;
      if (interaction.deferred || interaction.replied) return (await interaction.followUp(ephemeral)).id;
      if (!replacing)
        return (await interaction.reply({ ...ephemeral, withResponse: true })).resource?.message?.id;
      await replacing.update(message);
      return replacing.message.id;
    });
  }
}

/** Where Discord refuses uploads, a card's pictures give way to their descriptions. */
async function orInWords<Sent>(
  interaction: CommandOrTap,
  card: Card,
  send: (card: Card) => Promise<Sent>,
): Promise<Sent> {
  try {
    return await send(mayAttach(interaction) || card.pictures === 'kept' ? card : inWords(card));
  } catch (error) {
    if (!means(error, 'uploadRefused')) throw error;
    return send(inWords(card));
  }
}
