import { ComponentType } from 'discord.js';
import { TOKEN_LIFE } from '../../../discord/api/answers.ts';
import type { Handler, InteractionContext } from '../../../discord/context.ts';
import { isOnToken } from '../../../discord/delivery/token-delivery.ts';
import { onMatch, publicBoardOf } from '../../../discord/handlers/guards.ts';
import type { Match } from '../../../match/rules/match.ts';
import { playerOf } from '../../../match/rules/players.ts';
import { hasNewPicture, type LiveMessage } from '../../../messages/live-message.ts';
import { refuse } from '../../../text/refusal.ts';
import { matchBoard } from './messages.ts';

/** Answers with a board that only this person sees, with their own pad. It takes the place of their last one. */
export async function openPrivateBoard(context: InteractionContext, match: Match) {
  const { store, services, interaction, person } = context;
  // In one transaction, so that the second of two taps that wait for it together finds the first one's board.
  const { earlier, id } = await context.commit(() => ({
    earlier: store.messages.ofReader('match', match.id, person.id),
    id: addPrivateBoard(context, match).id,
  }));
  services.focuses.set(interaction, match.id);
  if (!(await services.publisher.answerWith(interaction, id))) return refuse('refusal.noPrivateBoard');
  await Promise.all([context.clearNote(), ...earlier.map((board) => services.publisher.discard(board))]);
}

function addPrivateBoard({ store, interaction, person }: InteractionContext, match: Match) {
  const { guildId: serverId, channelId, locale: language } = interaction;
  const place = { serverId, channelId, language, tokenExpiresAt: Date.now() + TOKEN_LIFE };
  return store.messages.add('match', match.id, place, person.id);
}

/**
 * As `onMatch`, for a button that a private board may have. One that we have forgotten is taken up again.
 * One that is behind is first answered with the present board, and what the button asked for follows; but not on the
 * beat, where a crowd would soon use up the channel's follow-ups.
 */
export function onBoard<Values extends unknown[]>(handler: Handler<[Match, ...Values]>) {
  return onMatch<Values>((context, match, ...values) => {
    const { store, tap, publicTap, tappedMessage, person } = context;
    if (tap && !publicTap && !tappedMessage && isOnPad(context) && playerOf(match, person.id))
      context.tappedMessage = store.unsyncedTransaction(() => adopt(context, match, tap.message.id));
    const board = context.tappedMessage ?? (publicTap && publicBoardOf(context, match));
    if (!tap || !board || !isLeftBehind(context, board)) return handler(context, match, ...values);
    store.messages.retry(board.id);
    const shown = context.services.publisher.answerTap(tap, store.messages.get(board.id));
    if (match.turns === 'beat') return shown.then(() => undefined);
    return shown.then(() => handler(context, store.matches.find(match.id) ?? match, ...values));
  });
}

/** Whether the tapped message has old buttons, and only this tap can reach it. */
function isLeftBehind(context: InteractionContext, board: LiveMessage): boolean {
  const { token, tokenExpiresAt, messageId, revision, shownRevision } = board;
  const tapped = context.tap?.message;
  const hasToken = token && messageId === tapped?.id && (tokenExpiresAt ?? 0) > Date.now();
  const hasMissedEdit = revision === shownRevision && hasNewPicture(board);
  if (!isOnToken(board) || (hasToken && !hasMissedEdit)) return false;
  const controls = JSON.stringify(tapped?.components);
  const { rows = [] } = matchBoard(context, board)?.card({ picture: 'kept' }) ?? {};
  return rows.flat().some(({ custom_id }) => !controls.includes(custom_id));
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
