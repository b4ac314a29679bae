import { GuildFeature } from 'discord.js';
import type { SettingsPage } from '../../discord/feature.ts';
import { channelFaultLine, channelPicker, checkChannel } from '../../discord/handlers/pickers.ts';
import { dateOf } from '../../lib/durations.ts';
import { refuse } from '../../text/refusal.ts';
import { chooseChannel, DAYS_UNTIL_QUIET, isQuiet } from './posts.ts';
import { channelTable } from './store.ts';

export const dailyPostPage: SettingsPage = {
  title: 'dailyPost.title',

  show({ store, interaction: { client, guildId }, say }, idOf) {
    const channel = channelTable(store).find({ serverId: guildId });
    const channelId = channel?.channelId ?? null;
    return {
      lines: [
        say('dailyPost.about', { days: DAYS_UNTIL_QUIET }),
        channelFaultLine(client, channelId, say),
        !!channel?.channelId && isQuiet(store, channel, dateOf(Date.now())) && say('dailyPost.quiet'),
      ],
      rows: [[channelPicker(idOf('channel'), say('dailyPost.channel'), channelId)]],
    };
  },

  change(context, control, [channelId = null]) {
    if (control !== 'channel') return refuse('refusal.unknown');
    const unfit = channelId && checkChannel(context, channelId);
    if (unfit) return unfit;
    const { guild, guildLocale, locale } = context.interaction;
    // Only a Community server has a locale of its own.
    const language = guild.features.includes(GuildFeature.Community) ? guildLocale : locale;
    chooseChannel(context.store, guild.id, channelId, language);
    return {};
  },
};
