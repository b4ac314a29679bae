import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Fault, faultOf } from '../db/faults.ts';
import { RECENT } from '../lib/at-most.ts';
import { SECOND } from '../lib/durations.ts';
import { jobTable } from '../match/sql/jobs.ts';
import type { TextKey } from '../text/phrase.ts';
import { type Refusal, refuse } from '../text/refusal.ts';
import type { Urgency } from './admission/urgency.ts';
import { means } from './api/api-errors.ts';
import { press } from './buttons.ts';
import { clip } from './cards/card.ts';
import type { Command } from './command.ts';
import type { Answer } from './context.ts';
import { InteractionContext, type Submission, TooLateError } from './context.ts';
import type { Services } from './services.ts';

const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

const EXCUSES: Record<Fault, TextKey> = {
  damaged: 'refusal.damaged',
  readOnly: 'refusal.readOnly',
  full: 'refusal.notSaved',
  failing: 'refusal.notSaved',
  locked: 'refusal.notSaved',
};

function isSubmission(interaction: Interaction): interaction is Submission {
  return interaction.isModalSubmit() && interaction.channelId !== null;
}

/** Hands each interaction to its command, button or modal, and sees that it gets an answer whatever goes wrong. */
export class Router {
  private readonly recentTaps = new LRUCache<string, number>({
    ...RECENT,
    ttl: SECOND,
    noUpdateTTL: true,
  });

  constructor(
    private readonly services: Services,
    private readonly commands: readonly Command[],
  ) {}

  /** Never rejects. */
  serve(interaction: Interaction, urgency: Urgency): Promise<void> {
    return this.route(interaction, urgency).catch((err) =>
      this.services.log.warn({ err }, 'An interaction got no answer'),
    );
  }

  private async route(interaction: Interaction, urgency: Urgency): Promise<void> {
    // A server that lacks the bot has no settings, ladder or boards here, so it counts as no server at all.
    if (!interaction.inCachedGuild()) interaction.guildId = null;
    if (interaction.isAutocomplete()) {
      await this.suggest(interaction);
    } else if (
      interaction.isChatInputCommand() ||
      interaction.isMessageComponent() ||
      isSubmission(interaction)
    ) {
      this.services.notices.rememberToken(interaction.channelId, interaction.token);
      const context = new InteractionContext(interaction, this.services);
      const refusal = await this.handle(context, urgency).catch((error) => this.excuse(error));
      if (refusal) await context.refuse(refusal);
    }
  }

  private async handle(context: InteractionContext, urgency: Urgency): Promise<Refusal | undefined> {
    const { services, person } = context;
    const limit = services.settings.tapsPerSecond;
    const taps = (this.recentTaps.get(person.id) ?? 0) + 1;
    this.recentTaps.set(person.id, taps);
    if (taps > limit) return refuse('refusal.tooFast', { limit });
    // Whatever they began now would be erased with the rest. They have left their matches, so a move begins nothing.
    if (urgency !== 'play' && jobTable(services.store).isErasing(person.id)) return refuse('refusal.erasing');
    return context.retryWhileLocked(() => this.run(context));
  }

  private async run(context: InteractionContext): Answer {
    const { services, interaction, person } = context;
    const { guildId } = interaction;
    if (guildId) for (const feature of services.features) feature.onMemberSeen?.(services, guildId, person);
    if (interaction.isChatInputCommand()) {
      return this.commandFor(interaction)?.run(context, interaction.options) ?? refuse('refusal.unknown');
    }
    return press(context, interaction.customId) ?? this.showPresent(context, interaction.customId);
  }

  /** For a button that no feature understands any more. */
  private async showPresent(context: InteractionContext, customId: string): Answer {
    const { store, services, tap, tappedMessage } = context;
    if (tap && tappedMessage) {
      store.messages.retry(tappedMessage.id);
      return void (await services.publisher.answerTap(tap, store.messages.get(tappedMessage.id)));
    }
    const command = this.commands.find(
      ({ reopens, definition }) => reopens && customId.startsWith(definition.name),
    );
    return command ? command.run(context) : refuse('refusal.unknown');
  }

  private excuse(err: unknown): Refusal {
    if (err instanceof TooLateError) return refuse('refusal.busy');
    // There is nowhere left to say anything.
    if (means(err, 'interactionOver', 'channelGone', 'messageGone')) throw err;
    this.services.log.error({ err }, 'An interaction failed');
    const fault = faultOf(err);
    const { store } = this.services;
    if (fault) store.changes.emit('fault', fault);
    return refuse(fault ? EXCUSES[fault] : 'refusal.bug');
  }

  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const suggestions = this.commandFor(interaction)?.suggest?.(interaction, this.services) ?? [];
    await interaction.respond(
      suggestions
        .slice(0, MOST_SUGGESTIONS)
        .map(({ name, value }) => ({ name: clip(name, LONGEST_SUGGESTION), value })),
    );
  }

  private commandFor({ commandName }: { commandName: string }): Command | undefined {
    return this.commands.find(({ definition }) => definition.name === commandName);
  }
}
