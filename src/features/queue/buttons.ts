import type { InteractionContext } from '../../discord/context.ts';
import { placeOf } from '../../discord/place.ts';
import type { GameId } from '../../games/game.ts';
import { at } from '../../lib/at.ts';
import type { Match, Pace } from '../../match/rules/match.ts';
import type { TextKey } from '../../text/phrase.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { playOnce } from '../play/lobby/starting.ts';
import { react as recordReaction } from '../reactions/rules.ts';
import type { Reaction } from '../reactions/store.ts';
import { confirmPresence } from './meeting.ts';
import { startWaiting, withdrawWait as withdraw } from './waiting.ts';

/** Puts the person in the queue, and answers with their card. */
export async function find(context: InteractionContext, game: GameId, wanted?: Pace) {
  const { store, services, interaction, person, say } = context;
  if (!context.hasBot) return refuse('outside.needsBot');
  const pace = wanted ?? store.servers.get(interaction.guildId).pace;
  const place = await placeOf(context);
  const wait = isRefusal(place) ? place : startWaiting(store, place, { person, game, pace });
  if (isRefusal(wait)) return wait;
  const card = at(store.messages.of('wait', wait.id), 0);
  if (await services.publisher.answerWith(interaction, card.id)) return;
  return context.note({ lines: [say('queue.cardIsComing')] }, { inPlace: false });
}

export async function withdrawWait(context: InteractionContext, waitId: number) {
  const wait = withdraw(context.store, waitId, context.person.id);
  return isRefusal(wait) ? wait : showChanged(context, 'queue.withdrawn');
}

export async function ready(context: InteractionContext, waitId: number) {
  const wait = confirmPresence(context.store, waitId, context.person.id);
  return isRefusal(wait) ? wait : showChanged(context, 'queue.confirmed');
}

/** The wait goes on. A match against bots has no clock, so it can be left when an opponent comes. */
export async function playMeanwhile(
  context: InteractionContext,
  waitId: number,
): Promise<Refusal | undefined> {
  const wait = confirmPresence(context.store, waitId, context.person.id);
  return isRefusal(wait) ? wait : playOnce(context, wait.game);
}

export async function react(context: InteractionContext, match: Match, reaction: Reaction) {
  return (
    recordReaction(context.store, match, context.person.id, reaction) ?? showChanged(context, 'reaction.sent')
  );
}

/** A tap on a board is answered by that board; one on any other message, in words. */
async function showChanged(context: InteractionContext, words: TextKey): Promise<undefined> {
  const { services, tap, tappedMessage, say } = context;
  if (tap && tappedMessage) await services.publisher.answerTap(tap, tappedMessage);
  else await context.note({ lines: [say(words)] }, { inPlace: false });
}
