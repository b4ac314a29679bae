import { asReply } from '../../discord/cards/card.ts';
import type { Answer, Handler, InteractionContext } from '../../discord/context.ts';
import { speakHere } from '../../discord/place.ts';
import { dateOf } from '../../lib/durations.ts';
import type { Place } from '../../messages/live-message.ts';
import { isRefusal } from '../../text/refusal.ts';
import { openPrivateBoard } from '../play/index.ts';
import { sharedPuzzleCard } from './cards.ts';
import { puzzleStreak } from './streak.ts';
import { presentTry, shareOnce, type Try, tryAgain, tryAt } from './tries.ts';

const placeOf = ({ interaction }: InteractionContext): Place => ({
  serverId: interaction.guildId,
  channelId: interaction.channelId,
});

export function showPuzzle(context: InteractionContext): Answer {
  return show(context, presentTry(context.store, context.person.id, dateOf(Date.now()), placeOf(context)));
}

/** On the tapped message if that is its board, and otherwise on a new one. */
async function show(context: InteractionContext, { match }: Try): Answer {
  const { store, services, interaction, tap, tappedMessage } = context;
  services.focuses.set(interaction, match.id);
  const isOnTapped = store.messages.of('match', match.id).some(({ id }) => id === tappedMessage?.id);
  if (!tap || !tappedMessage || !isOnTapped) return openPrivateBoard(context, match);
  await services.publisher.answerTap(tap, tappedMessage);
}

function onTry(handler: Handler<[Try]>): Handler<[string, number]> {
  return async (context, date, step) => {
    const present = tryAt(context.store, context.person.id, date, step, placeOf(context));
    return isRefusal(present) ? present : handler(context, present);
  };
}

export const puzzleRetry = onTry((context, last) =>
  show(context, tryAgain(context.store, last, placeOf(context))),
);

export const puzzleShare = onTry((context, { attempt }) => {
  const { store, interaction, person } = context;
  const { streak } = puzzleStreak(store, person.id, attempt.date);
  const card = sharedPuzzleCard(attempt, person, streak, speakHere(context));
  return shareOnce(store, attempt, async () => interaction.reply(await asReply(card)));
});
