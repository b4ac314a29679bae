import { ChannelType, type GuildMember } from 'discord.js';
import { means } from '../../../discord/api/api-errors.ts';
import type { InteractionContext } from '../../../discord/context.ts';
import { type Refusal, refuse } from '../../../text/refusal.ts';

/** Refuses a challenge that its opponent would never see. Discord lets a command name any user, by their id. */
export async function checkInvitee(
  { interaction, services }: InteractionContext,
  member: GuildMember | undefined,
): Promise<Refusal | undefined> {
  if (!interaction.inCachedGuild()) return undefined;
  if (!member) return refuse('challenge.notMember');
  const { channel } = interaction;
  const granted = channel?.permissionsFor(member);
  if (!channel || !granted) return undefined;
  const cannotSee = refuse('challenge.cannotSee');
  const isVoice = channel.type === ChannelType.GuildVoice || channel.type === ChannelType.GuildStageVoice;
  if (!granted.has(isVoice ? ['ViewChannel', 'Connect'] : 'ViewChannel')) return cannotSee;
  if (channel.type !== ChannelType.PrivateThread || granted.has('ManageThreads')) return undefined;
  return services.routes.getThreadMember(channel.id, member.id).then(
    () => undefined,
    (error) => (means(error, 'memberGone') ? cannotSee : undefined),
  );
}
