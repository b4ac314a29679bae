import { InteractionContextType } from 'discord.js';
import type { Card } from '../../../discord/cards/card.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { WORLD } from '../../../match/rules/match.ts';

/** Whose ladder a card shows. Commands and buttons carry these names. */
export const SCOPES = ['server', 'world'] as const;
export type Scope = (typeof SCOPES)[number];

export const scopeOf = (ladderId: string): Scope => (ladderId === WORLD ? 'world' : 'server');

/** Outside a server there is only the world's ladder. */
export function ladderIdOf({ interaction }: InteractionContext, scope: Scope): string {
  return scope === 'world' ? WORLD : (interaction.guildId ?? WORLD);
}

/**
 * Only the person who asked for a card changes it; anyone else gets a private one. What the world's ladder says of
 * someone would give away their alias, so it is never shown where others read.
 */
export function showLadderCard(context: InteractionContext, ownerId: string, ladderId: string, card: Card) {
  const isSecret = ladderId === WORLD && context.interaction.context !== InteractionContextType.BotDM;
  return ownerId === context.person.id && !isSecret ? context.announce(card) : context.tell(card);
}
