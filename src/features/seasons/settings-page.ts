import { tab } from '../../discord/cards/card.ts';
import type { ServerContext } from '../../discord/context.ts';
import type { SettingsPage } from '../../discord/feature.ts';
import { channelFaultLine, channelPicker, checkChannel, rolePicker } from '../../discord/handlers/pickers.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { whyRoleIsBlocked } from './champion-roles.ts';
import { SEASON_LENGTHS } from './rules.ts';
import { setSeasonLength } from './seasons.ts';
import { seasonTable } from './store.ts';

/** How long a season is, where its winners are announced, and the role that its champions get. */
export const seasonsPage: SettingsPage = {
  title: 'seasons.title',

  show({ store, interaction: { client, guild }, say }, idOf) {
    const { length, channelId, roleId } = seasonTable(store).settingsOf(guild.id);
    const roleFault = roleId && whyRoleIsBlocked(guild, roleId);
    return {
      lines: [
        say('seasons.about'),
        channelFaultLine(client, channelId, say),
        !!roleFault && `❌ ${say(roleFault)}`,
      ],
      rows: [
        SEASON_LENGTHS.map((each) =>
          tab(idOf('length', each), say(`seasons.length.${each}`), each === length),
        ),
        [channelPicker(idOf('channel'), say('seasons.channel'), channelId)],
        [rolePicker(idOf('role'), say('seasons.role'), roleId)],
      ],
    };
  },

  change(context, control, [value = null]) {
    const { store, interaction } = context;
    const { guildId } = interaction;
    const unfit =
      value &&
      (control === 'role'
        ? checkRole(context, value)
        : control === 'channel' && checkChannel(context, value));
    if (unfit) return unfit;
    store.transaction(() => {
      const length = SEASON_LENGTHS.find((each) => each === value);
      if (length) setSeasonLength(store, guildId, length);
      if (control === 'channel') seasonTable(store).updateSettings(guildId, { channelId: value });
      if (control === 'role') seasonTable(store).updateSettings(guildId, { roleId: value });
    });
    return {};
  },
};

/** Nobody may use the bot to hand out a role that they could not give, or more than they have. */
function checkRole({ interaction: { guild, member } }: ServerContext, roleId: string): Refusal | undefined {
  const role = guild.roles.cache.get(roleId);
  if (!role || role.managed || role.id === guild.id) return refuse('seasons.roleNotGivable');
  if (!member.permissions.has('ManageRoles')) return refuse('seasons.youNeedManageRoles');
  if (member.id !== guild.ownerId && member.roles.highest.comparePositionTo(role) <= 0)
    return refuse('seasons.roleAboveYou');
  return member.permissions.has(role.permissions) ? undefined : refuse('seasons.roleTooStrong');
}
