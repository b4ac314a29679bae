import { ChannelType, channelMention, GuildFeature, userMention } from 'discord.js';
import type { Place } from '../../messages/live-message.ts';
import { type Say, speak } from '../../text/catalogue.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { TOKEN_LIFE } from '../api/answers.ts';
import { means } from '../api/api-errors.ts';
import { FOR_MAKING_THREADS, takesThreads } from '../channels/permissions.ts';
import type { InteractionContext, ServerContext } from '../context.ts';
import { whyForbiddenHere } from './guards.ts';

/**
 * Where this interaction comes from, as the place for a new board; or why no board could be kept there. Other
 * interactions are served meanwhile, so look for duplicates only afterwards.
 */
export async function placeOf(context: InteractionContext): Promise<Place | Refusal> {
  const place = context.isInServer() ? await placeInServer(context) : placeOutside(context);
  context.throwIfTooLate();
  return place;
}

/** Where the bot is absent, a board lives on interactions' tokens, in the process that gets them. */
function placeOutside({ interaction, hasBot }: InteractionContext): Place {
  const { channelId, locale, token, client } = interaction;
  const place = { serverId: null, channelId, language: locale };
  if (hasBot) return place;
  return { ...place, token, tokenExpiresAt: Date.now() + TOKEN_LIFE, shardKey: client.ws.shards.firstKey() };
}

async function placeInServer(context: ServerContext): Promise<Place | Refusal> {
  const { store, interaction } = context;
  const { guild, channel, channelId, guildLocale, appPermissions, client } = interaction;
  const server = store.servers.get(guild.id);
  const parent = channel?.isThread() ? channel.parent : null;

  // A list whose channels have all been deleted would otherwise allow none.
  const allowed = server.allowedChannels.filter((id) => guild.channels.cache.has(id));
  if (allowed.length > 0 && !allowed.includes(parent?.id ?? channelId))
    return refuse('refusal.wrongChannel', { channels: allowed.map(channelMention) });
  const cause = whyForbiddenHere(context);
  if (cause) return refuse('refusal.noBoardHere', { cause });
  if (channel?.isThread() && channel.locked) return refuse('refusal.lockedThread');
  const isPrivate = channel?.type === ChannelType.PrivateThread;
  if (isPrivate && !(await isInThread(context)))
    return refuse('refusal.privateThread', { bot: userMention(client.user.id) });

  store.unsyncedTransaction(() => store.servers.update(guild.id, { locale: guildLocale }));
  return {
    serverId: guild.id,
    channelId,
    // A private thread's board must never move to where everyone sees it.
    parentChannelId: parent && takesThreads(parent.type) && !isPrivate ? parent.id : null,
    inPrivateThread: isPrivate,
    language: playersLanguage(context),
    wantsThread:
      server.threads &&
      takesThreads(channel?.type) &&
      appPermissions.has(FOR_MAKING_THREADS) &&
      mayWriteInThreads(context),
  };
}

/** For something that a person posts for everyone here to read. */
export function speakHere(context: InteractionContext, marks?: readonly string[]): Say {
  const { store, interaction, person } = context;
  const { guildId, guildLocale, locale } = interaction;
  const language = store.servers.get(guildId).language ?? playersLanguage(context) ?? guildLocale ?? locale;
  return speak(language, marks, { serverId: guildId, userId: person.id, isOverheard: true });
}

/** Only a Community server has a locale of its own. Every other one says that it is American. */
function playersLanguage({ interaction }: InteractionContext): string | null {
  return interaction.guild?.features.includes(GuildFeature.Community) ? null : interaction.locale;
}

/** Whoever may not write in a thread cannot type commands there. */
export function mayWriteInThreads({ interaction }: InteractionContext): boolean {
  return !!interaction.memberPermissions?.has('SendMessagesInThreads');
}

/** Commands arrive from a private thread even if the bot has not been added to it, and cannot post there. */
function isInThread({ services, interaction }: InteractionContext): Promise<boolean> {
  return services.routes.getChannel(interaction.channelId).then(
    () => true,
    (error) => !means(error, 'forbidden'),
  );
}
