import {
  type AnySelectMenuInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
} from 'discord.js';
import { marksOf, type Person } from '../match/players.ts';
import type { Refusal } from '../match/refusal.ts';
import type { Match } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { type Say, speak } from '../text/catalogue.ts';
import { asReply, type Card } from './card.ts';
import type { NoteKind } from './notes.ts';
import type { Services } from './services.ts';

export type VisitInteraction =
  ChatInputCommandInteraction<'cached'> | ButtonInteraction<'cached'> | AnySelectMenuInteraction<'cached'>;

/** What a command or a button does. It answers the visit itself, or returns why it will not. */
export type Handler<Values extends unknown[]> = (
  visit: Visit,
  ...values: Values
) => Promise<Refusal | undefined>;

/** One person's command or tap, and the ways to answer it. */
export class Visit {
  readonly store: Store;
  readonly person: Person;
  /** In the person's own language. */
  say: Say;

  constructor(
    readonly interaction: VisitInteraction,
    readonly services: Services,
  ) {
    this.store = services.store;
    this.person = { id: interaction.user.id, name: interaction.member.displayName };
    this.say = speak(interaction.locale);
  }

  /** From here on, words name the players of this match by their marks. */
  turnTo(match: Match): void {
    this.say = speak(this.interaction.locale, marksOf(match));
  }

  /** The tap, if this is one on a message that everyone sees. */
  get publicTap(): MessageComponentInteraction | undefined {
    return this.tap && !this.privateTap ? this.tap : undefined;
  }

  private get privateTap(): MessageComponentInteraction | undefined {
    return this.tap?.message.flags.has(MessageFlags.Ephemeral) ? this.tap : undefined;
  }

  private get tap(): MessageComponentInteraction | undefined {
    return this.interaction.isMessageComponent() ? this.interaction : undefined;
  }

  /** Answers for all to see; or, to a tap, changes the tapped message. */
  async announce(card: Card): Promise<undefined> {
    await (this.tap ? this.tap.update(asReply(card)) : this.interaction.reply(asReply(card)));
  }

  /** Answers privately, in place of the tapped message if that was private too. */
  async tell(card: Card): Promise<undefined> {
    await this.sendPrivately(card, this.privateTap);
  }

  /** Tells something that is soon out of date, and takes away the last note of its kind. */
  async note(card: Card, kind: NoteKind = 'receipt'): Promise<undefined> {
    const messageId = await this.sendPrivately(card, kind === 'receipt' ? this.privateTap : undefined);
    if (messageId) await this.services.notes.supersede(this.interaction, kind, messageId);
  }

  refuse({ refusal }: Refusal): Promise<undefined> {
    return this.note({ lines: [this.say(refusal)] }, 'refusal');
  }

  /** For work that may outlast Discord's 3 s. What is told next fills the placeholder. */
  async takeTime(): Promise<void> {
    await (this.privateTap?.deferUpdate() ?? this.interaction.deferReply({ flags: MessageFlags.Ephemeral }));
  }

  private async sendPrivately(
    card: Card,
    replacing?: MessageComponentInteraction,
  ): Promise<string | undefined> {
    const { interaction } = this;
    const message = asReply(card);
    const hasPlaceholder =
      interaction.deferred && !interaction.replied && (interaction.ephemeral || replacing);
    if (hasPlaceholder) return (await interaction.editReply(message)).id;

    const ephemeral = { ...message, flags: MessageFlags.Ephemeral } as const;
    if (interaction.deferred || interaction.replied) return (await interaction.followUp(ephemeral)).id;
    if (!replacing)
      return (await interaction.reply({ ...ephemeral, withResponse: true })).resource?.message?.id;
    await replacing.update(message);
    return replacing.message.id;
  }
}
