import type { InteractionContext } from '../../discord/context.ts';
import { placeOf } from '../../discord/handlers/place.ts';
import { showChanged } from '../../discord/handlers/show-changed.ts';
import type { GameId } from '../../games/kit/game.ts';
import { at } from '../../lib/at.ts';
import type { Pace } from '../../match/rules/match.ts';
import { phrase } from '../../text/phrase.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { listMatches } from '../matches/index.ts';
import { playOnce } from '../play/index.ts';
import { joinQueue, withdrawEntry } from './entries.ts';
import { confirmPresence } from './meeting.ts';

/** Puts the person in the queue, and answers with their card. */
export async function find(context: InteractionContext, game: GameId, wanted?: Pace) {
  const { store, services, interaction, person, say } = context;
  if (!context.hasBot) return refuse('outside.needsBot');
  const pace = wanted ?? store.servers.get(interaction.guildId).pace;
  const place = await placeOf(context);
  const entry = isRefusal(place) ? place : joinQueue(store, place, { person, game, pace });
  if (isRefusal(entry)) return entry;
  const card = at(store.messages.of('wait', entry.id), 0);
  if (await services.publisher.answerWith(interaction, card.id)) return;
  return context.note({ lines: [say('queue.cardIsComing')] }, { inPlace: false });
}

export async function cancel(context: InteractionContext, entryId: number) {
  const entry = withdrawEntry(context.store, entryId, context.person.id);
  return isRefusal(entry) ? entry : showChanged(context, 'queue.withdrawn');
}

/** Cancel, in /matches. */
export function cancelListed(context: InteractionContext, entryId: number) {
  const entry = withdrawEntry(context.store, entryId, context.person.id);
  return listMatches(context, 0, isRefusal(entry) ? entry.refusal : phrase('queue.withdrawn'));
}

export async function ready(context: InteractionContext, entryId: number) {
  const entry = confirmPresence(context.store, entryId, context.person.id);
  return isRefusal(entry) ? entry : showChanged(context, 'queue.confirmed');
}

/** The search goes on. A match against bots has no clock, so it can be left when an opponent comes. */
export async function playMeanwhile(
  context: InteractionContext,
  entryId: number,
): Promise<Refusal | undefined> {
  const entry = confirmPresence(context.store, entryId, context.person.id);
  return isRefusal(entry) ? entry : playOnce(context, entry.game);
}
