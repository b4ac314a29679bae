import { replyWith } from '../../discord/api/answers.ts';
import type { Answer, Handler, InteractionContext } from '../../discord/context.ts';
import { speakHere } from '../../discord/handlers/place.ts';
import { dateOf } from '../../lib/durations.ts';
import type { Place } from '../../messages/live-message.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { onBoard, openPrivateBoard } from '../play/index.ts';
import { sharedPuzzleCard } from './cards.ts';
import type { Source } from './rules/day.ts';
import {
  isStillOn,
  presentTry,
  puzzleStreak,
  shareOnce,
  sourceToOpen,
  type Try,
  tryAgain,
  tryAt,
} from './tries.ts';

const placeOf = ({ interaction }: InteractionContext): Place => ({
  serverId: interaction.guildId,
  channelId: interaction.channelId,
});

export function showPuzzle(context: InteractionContext): Answer {
  const today = dateOf(Date.now());
  return puzzleLevel(context, today, sourceToOpen(context.store, context.person.id, today));
}

/** A button from an earlier day opens today's. */
export async function puzzleLevel(context: InteractionContext, date: string, source: Source): Answer {
  if (date < dateOf(Date.now())) return showPuzzle(context);
  if (!isStillOn(date)) return refuse('puzzle.past');
  const { match } = presentTry(context.store, context.person.id, date, placeOf(context), source);
  return openPrivateBoard(context, match);
}

function onTry(handler: Handler<[Try]>): Handler<[string, number, Source?]> {
  return async (context, date, step, source) => {
    const { store, person } = context;
    const tapped = tryAt(store, person.id, date, step, placeOf(context), source);
    if (!isRefusal(tapped)) return onBoard(() => handler(context, tapped))(context, tapped.match);
    if (!isStillOn(date)) return tapped;
    const { match } = presentTry(store, person.id, date, placeOf(context), source);
    return onBoard(async () => tapped)(context, match);
  };
}

export const puzzleRetry = onTry(async (context, last) => {
  const { store, services, interaction, tap, tappedMessage } = context;
  const { match } = tryAgain(store, last, placeOf(context));
  if (!tap || !tappedMessage) return openPrivateBoard(context, match);
  services.focuses.set(interaction, match.id);
  await services.publisher.answerTap(tap, tappedMessage);
});

export const puzzleShare = onTry((context, { attempt }) => {
  const { store, interaction, person } = context;
  const { streak } = puzzleStreak(store, person.id, attempt.date);
  const card = sharedPuzzleCard(attempt, person, streak, speakHere(context));
  return shareOnce(store, attempt, () => replyWith(interaction, card, false));
});
