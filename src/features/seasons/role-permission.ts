import { type Guild, roleMention } from 'discord.js';
import { type Phrase, phrase } from '../../text/phrase.ts';

/** Why the bot could not give a role or take it away, if it could not. */
export function whyRoleIsBlocked(guild: Guild, roleId: string): Phrase | undefined {
  const role = guild.roles.cache.get(roleId);
  const { me } = guild.members;
  if (!role) return phrase('seasons.roleGone');
  if (!me?.permissions.has('ManageRoles')) return phrase('seasons.needsManageRoles');
  if (me.roles.highest.comparePositionTo(role) <= 0)
    return phrase('seasons.roleAbove', { role: roleMention(roleId) });
  return undefined;
}
