import { whyRoleIsSilent } from '../../discord/channels/permissions.ts';
import type { ServerContext } from '../../discord/context.ts';
import type { SettingsPage } from '../../discord/feature.ts';
import { channelFaultLine, channelPicker, checkChannel, rolePicker } from '../../discord/handlers/pickers.ts';
import { MINUTE } from '../../lib/durations.ts';
import { phrase } from '../../text/phrase.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { BETWEEN_CALLS } from './role-call.ts';
import { announcementTable } from './store.ts';

/** The channel that gets results, and the role that a lobby may ping. */
export const announcementsPage: SettingsPage = {
  title: 'announcements.title',

  show({ store, interaction: { client, guild, appPermissions }, say }, idOf) {
    const { resultsChannelId: channelId, lobbyRoleId: roleId } = announcementTable(store).of(guild.id);
    const roleFault =
      roleId &&
      (store.servers.get(guild.id).pings
        ? whyRoleIsSilent(guild, roleId, appPermissions)
        : phrase('call.pingsOff'));
    return {
      lines: [
        say('announcements.results.about'),
        channelFaultLine(client, channelId, say),
        say('announcements.role.about', { minutes: BETWEEN_CALLS / MINUTE }),
        !!roleFault && `❌ ${say(roleFault)}`,
      ],
      rows: [
        [channelPicker(idOf('results'), say('announcements.results'), channelId)],
        [rolePicker(idOf('role'), say('announcements.role'), roleId)],
      ],
    };
  },

  change(context, control, [value = null]) {
    const { store, interaction } = context;
    const unfit =
      value &&
      (control === 'role'
        ? checkRole(context, value)
        : control === 'results' && checkChannel(context, value));
    if (unfit) return unfit;
    const change = control === 'role' ? { lobbyRoleId: value } : { resultsChannelId: value };
    store.transaction(() => announcementTable(store).update(interaction.guildId, change));
    return {};
  },
};

/** Nobody may use the bot to ping people whom they could not ping themselves. */
function checkRole({ interaction }: ServerContext, roleId: string): Refusal | undefined {
  const { guild, memberPermissions } = interaction;
  if (roleId === guild.id || guild.roles.cache.get(roleId)?.managed) return refuse('call.notOptIn');
  const fault = whyRoleIsSilent(guild, roleId, memberPermissions);
  return fault && { refusal: fault };
}
