import type { Message } from 'discord.js';
import { MINUTE } from '../lib/durations.ts';
import { boardOf } from '../match/boards.ts';
import { playerOf } from '../match/rules/players.ts';
import { type Refusal, refuse } from '../text/refusal.ts';
import type { LiveMessage } from '../messages/live-message.ts';
import type { Match } from '../match/rules/match.ts';
import { isSetAside } from '../store/unreadable.ts';
import type { Phrase } from '../text/phrase.ts';
import { recordBlocked } from './delivery/results.ts';
import type { Handler, InteractionContext, ServerContext } from './context.ts';
import { missingForBoard, whyForbidden } from './delivery/permissions.ts';
import { mayView } from './delivery/rooms.ts';

/** The host's clock and Discord's. */
const CLOCKS_MAY_DIFFER = 5 * MINUTE;

/** Turns a handler of a match into one of its id, which must be that of a match that the person may see. */
export function onMatch<Values extends unknown[], Context extends InteractionContext = InteractionContext>(
  handler: Handler<[Match, ...Values], Context>,
): Handler<[number, ...Values], Context> {
  return async (context, matchId, ...values) => {
    const { store, interaction } = context;
    const match = store.matches.find(matchId);
    const stray = context.tappedMessage ? undefined : context.publicTap?.message;
    if (stray && (!match || isFromBefore(stray, match))) {
      if (context.hasBot) void context.services.recovery.retire(stray, context.say('board.retired'));
      return refuse('refusal.noSuchMatch');
    }
    if (!match || !mayView(context, match)) return refuse('refusal.noSuchMatch');
    if (isSetAside(match)) return refuse('refusal.setAside', { id: String(match.id) });
    context.turnTo(match);
    context.services.focuses.set(interaction, match.id);
    return handler(context, match, ...values);
  };
}

/** The last guard against a number that was used twice: for a whole machine rolled back, or a database lost. */
function isFromBefore({ createdTimestamp, editedTimestamp }: Message, { createdAt }: Match): boolean {
  return (editedTimestamp ?? createdTimestamp) < createdAt - CLOCKS_MAY_DIFFER;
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
  return refuse('board.paused', { cause });
}
