import { boardOf } from '../../match/boards.ts';
import type { Match } from '../../match/rules/match.ts';
import { playerOf } from '../../match/rules/players.ts';
import type { LiveMessage } from '../../messages/live-message.ts';
import type { Phrase } from '../../text/phrase.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import type { Ref } from '../cards/custom-id.ts';
import { missingForBoard, whyForbidden } from '../channels/permissions.ts';
import type { Handler, InteractionContext, ServerContext } from '../context.ts';
import { recordBlocked } from '../delivery/results.ts';
import { mayView } from './access.ts';

/** Turns a handler of a match into one of a button that names it. It must be one that the person may see. */
export function onMatch<Values extends unknown[], Context extends InteractionContext = InteractionContext>(
  handler: Handler<[Match, ...Values], Context>,
): Handler<[Ref, ...Values], Context> {
  return async (context, { id, key }, ...values) => {
    const { store, services, interaction, tappedMessage, publicTap } = context;
    const match = store.matches.find(id);
    if (!match && tappedMessage) return refuse('refusal.setAside', { id: String(id) });
    if (match?.key !== key && publicTap && !tappedMessage && context.hasBot)
      void services.recovery.retire(publicTap.message, context.say('board.retired'));
    if (match?.key !== key || !mayView(context, match)) return refuse('refusal.noSuchMatch');
    context.turnTo(match);
    services.focuses.set(interaction, id, !!match.endedAt && !match.isPractice);
    return handler(context, match, ...values);
  };
}

export function inServer<Values extends unknown[]>(handler: Handler<Values, ServerContext>): Handler<Values> {
  return async (context, ...values) =>
    context.isInServer() ? handler(context, ...values) : refuse('outside.onlyInServer');
}

/** Discord hides a manager's command from others, but not the buttons that it has already sent. */
export function forManagers<Values extends unknown[]>(
  handler: Handler<Values, ServerContext>,
): Handler<Values> {
  return async (context, ...values) =>
    context.isInServer() && context.interaction.memberPermissions.has('ManageGuild')
      ? handler(context, ...values)
      : refuse('refusal.notManager');
}

/** What was picked, if the interaction is with a select. */
export function pickedValues({ interaction }: InteractionContext): string[] {
  return interaction.isAnySelectMenu() ? interaction.values : [];
}

/** Why the bot could not keep a board where this interaction comes from, if it could not. */
export function whyForbiddenHere({ interaction }: InteractionContext): Phrase | undefined {
  const { client, channel, channelId, appPermissions } = interaction;
  if (!interaction.guildId) return undefined;
  return whyForbidden(client, channelId, missingForBoard(appPermissions, channel?.type));
}

/** The match's public board for this person: the one tapped, the one that they play from, or their server's. */
export function publicBoardOf(context: InteractionContext, match: Match): LiveMessage | undefined {
  const { store, person, interaction, tappedMessage } = context;
  if (tappedMessage?.kind === 'match' && tappedMessage.subjectId === match.id && !tappedMessage.userId)
    return tappedMessage;
  const player = playerOf(match, person.id);
  return (
    (player && boardOf(store, player)) ??
    store.messages
      .of('match', match.id)
      .find(({ serverId, userId }) => serverId === interaction.guildId && !userId)
  );
}

export function isShownHere(context: InteractionContext, match: Match): boolean {
  return publicBoardOf(context, match)?.channelId === context.interaction.channelId;
}

/** Blocks an open match's board that the bot may no longer show, and tries one again that it may. */
export function checkBoardAllowed(context: InteractionContext, match: Match): Refusal | undefined {
  const { store, interaction } = context;
  const board = match.endedAt ? undefined : publicBoardOf(context, match);
  if (board?.channelId !== interaction.channelId || board.token) return undefined;
  const cause = whyForbiddenHere(context);
  if (!cause) return void (board.blockedBy && store.messages.retry(board.id));
  if (!board.blockedBy) recordBlocked(store, board, 'forbidden');
  // The beat goes on, and is played from private boards.
  return match.turns === 'beat' ? undefined : refuse('board.paused', { cause });
}
