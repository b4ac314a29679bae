import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../lib/durations.ts';
import { type Refusal, refuse } from '../text/refusal.ts';
import { noteMember } from '../features/ratings/members.ts';
import { type Fault, faultOf } from '../db/faults.ts';
import type { TextKey } from '../text/phrase.ts';
import { runAction } from './actions/list.ts';
import { clip } from './cards/card.ts';
import { means } from './delivery/api-errors.ts';
import type { Services } from './services.ts';
import { readActionId } from './interactions/action-ids.ts';
import type { Command } from './command.ts';
import { InteractionContext, TooLateError } from './context.ts';

const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

const EXCUSES: Record<Fault, TextKey> = {
  damaged: 'refusal.damaged',
  readOnly: 'refusal.readOnly',
  full: 'refusal.notSaved',
  failing: 'refusal.notSaved',
  locked: 'refusal.notSaved',
};

export interface RouterOptions {
  readonly commands: readonly Command[];
  readonly tapsPerSecond: number;
}

/** Hands each interaction to its command or button, and sees that it gets an answer whatever goes wrong. */
export class Router {
  private readonly recentTaps = new LRUCache<string, number>({ max: 20_000, ttl: SECOND, noUpdateTTL: true });

  constructor(
    private readonly services: Services,
    private readonly options: RouterOptions,
  ) {}

  /** Never rejects. */
  serve(interaction: Interaction): Promise<void> {
    return this.route(interaction).catch((err) =>
      this.services.log.warn({ err }, 'An interaction got no answer'),
    );
  }

  private async route(interaction: Interaction): Promise<void> {
    // A server that lacks the bot has no settings, ladder or boards here, so it counts as no server at all.
    if (!interaction.inCachedGuild()) interaction.guildId = null;
    if (interaction.isAutocomplete()) {
      await this.suggest(interaction);
    } else if (interaction.isChatInputCommand() || interaction.isMessageComponent()) {
      this.services.notices.rememberToken(interaction.channelId, interaction.token);
      const context = new InteractionContext(interaction, this.services);
      const refusal = await this.handle(context).catch((error) => this.excuse(error));
      if (refusal) await context.refuse(refusal);
    }
  }

  private async handle(context: InteractionContext): Promise<Refusal | undefined> {
    const { interaction, person } = context;
    const taps = (this.recentTaps.get(person.id) ?? 0) + 1;
    this.recentTaps.set(person.id, taps);
    if (taps > this.options.tapsPerSecond)
      return refuse('refusal.tooFast', { limit: this.options.tapsPerSecond });

    if (interaction.guildId) noteMember(context.store, interaction.guildId, person);
    if (interaction.isChatInputCommand()) {
      return this.commandFor(interaction)?.run(context, interaction.options) ?? refuse('refusal.unknown');
    }
    const action = readActionId(interaction.customId);
    return action ? runAction(context, action) : refuse('refusal.unknown');
  }

  private excuse(err: unknown): Refusal {
    if (err instanceof TooLateError) return refuse('refusal.busy');
    // There is nowhere left to say anything.
    if (means(err, 'interactionOver', 'channelGone', 'messageGone')) throw err;
    this.services.log.error({ err }, 'An interaction failed');
    const fault = faultOf(err);
    const { store } = this.services;
    if (fault) store.changes.emit('fault', fault);
    else store.matches.checker.doubtAll();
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
    return this.options.commands.find(({ definition }) => definition.name === commandName);
  }
}
