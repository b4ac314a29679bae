import { isLasting } from '../../discord/api/api-errors.ts';
import { asReply } from '../../discord/cards/card.ts';
import { speakOn } from '../../discord/cards/language.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import { whyRoleIsSilent } from '../../discord/channels/permissions.ts';
import type { ServerContext } from '../../discord/context.ts';
import { publicBoardOf } from '../../discord/guards.ts';
import type { Match } from '../../match/rules/match.ts';
import { refuse } from '../../text/refusal.ts';
import { roleCallCard } from './cards.ts';
import { checkMayCall, roleToCall, takeCall } from './role-call.ts';
import { announcementTable } from './store.ts';

/** Pings the server's role for lobbies. That takes a new message, since an edit notifies nobody. */
export async function callRole(context: ServerContext, match: Match) {
  const { store, interaction, person } = context;
  const { guild, appPermissions } = interaction;
  const board = publicBoardOf(context, match);
  const roleId = board && roleToCall(store, match, board);
  const refusal = checkMayCall(match, person.id);
  if (refusal || !roleId) return refusal ?? refuse('call.noRole');
  const fault = whyRoleIsSilent(guild, roleId, appPermissions);
  if (fault) return { refusal: fault };

  const { roleCalledAt } = announcementTable(store).of(guild.id);
  const denied = takeCall(store, guild.id);
  if (denied)
    return refuse('call.tooSoon', {
      when: relativeTime(denied.tooSoonUntil),
    });
  const say = speakOn(board, store.servers.get(guild.id));
  await interaction.reply(await asReply(roleCallCard(match, board, roleId, say))).catch((error) => {
    // After any other failure the ping may have landed.
    if (isLasting(error)) announcementTable(store).update(guild.id, { roleCalledAt });
    throw error;
  });
}
