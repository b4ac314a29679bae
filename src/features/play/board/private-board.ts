import { ComponentType } from 'discord.js';
import { TOKEN_LIFE } from '../../../discord/api/answers.ts';
import type { Handler, InteractionContext } from '../../../discord/context.ts';
import { onMatch } from '../../../discord/guards.ts';
import type { Match } from '../../../match/rules/match.ts';
import { playerOf } from '../../../match/rules/players.ts';
import { refuse } from '../../../text/refusal.ts';

/** Answers with a board that only this person sees, with their own pad. It takes the place of their last one. */
export async function openPrivateBoard(context: InteractionContext, match: Match) {
  const { store, services, interaction, person } = context;
  const earlier = store.messages.of('match', match.id).filter(({ userId }) => userId === person.id);
  const { id } = store.unsyncedTransaction(() => addPrivateBoard(context, match));
  services.focuses.set(interaction, match.id);
  if (!(await services.publisher.answerWith(interaction, id))) return refuse('refusal.noPrivateBoard');
  await Promise.all([context.clearNote(), ...earlier.map((board) => services.publisher.discard(board))]);
}

function addPrivateBoard({ store, interaction, person }: InteractionContext, match: Match) {
  const { guildId: serverId, channelId, locale: language } = interaction;
  const place = { serverId, channelId, language, tokenExpiresAt: Date.now() + TOKEN_LIFE };
  return store.messages.add('match', match.id, place, person.id);
}

/** As `onMatch`, for a button that a private board may have. One that we have forgotten is taken up again. */
export function onBoard<Values extends unknown[]>(handler: Handler<[Match, ...Values]>) {
  return onMatch<Values>((context, match, ...values) => {
    const { store, tap, publicTap, tappedMessage, person } = context;
    if (tap && !publicTap && !tappedMessage && isOnPad(context) && playerOf(match, person.id))
      context.tappedMessage = store.unsyncedTransaction(() => adopt(context, match, tap.message.id));
    return handler(context, match, ...values);
  });
}

/** It counts as up to date, since nothing can reach it until a tap on it has been answered with the board. */
function adopt(context: InteractionContext, match: Match, messageId: string) {
  const { messages } = context.store;
  const board = addPrivateBoard(context, match);
  messages.markPosted(board.id, messageId, 0);
  messages.markShown({ ...board, messageId }, match.turn, true);
  return messages.get(board.id);
}

/** Whether the tapped message has a pad. A note can offer orders too, but in words. */
export function isOnPad({ tap }: InteractionContext): boolean {
  return !!tap?.message.components.some(
    (row) =>
      row.type === ComponentType.ActionRow && row.components.some((key) => 'emoji' in key && key.emoji),
  );
}
