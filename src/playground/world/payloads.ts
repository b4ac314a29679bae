// The world's objects in the shapes that Discord's API gives them.
import { ChannelType, InteractionType, MessageFlags, MessageType, OverwriteType } from 'discord.js';
import { BOT, type Channel, type Message, type Picture, type Role, type Server, type User } from './model.ts';
import { canSee, holdsOnlyPosts, rolesOf } from './permissions.ts';

const OWNER_ID = '1100000000000000003';
const LONG_AGO = '2024-01-01T00:00:00.000Z';

export function userPayload(user: User): object {
  const isBot = user === BOT;
  return {
    id: user.id,
    username: isBot ? user.name : `user${user.id.slice(-6)}`,
    global_name: isBot ? null : user.name,
    discriminator: '0',
    avatar: null,
    bot: isBot,
  };
}

export function memberPayload(server: Server, user: User): object {
  const until = server.members.get(user)?.timedOutUntil;
  return {
    user: userPayload(user),
    roles: rolesOf(server, user).map(({ id }) => id),
    communication_disabled_until: until ? new Date(until).toISOString() : null,
    joined_at: LONG_AGO,
    nick: null,
    flags: 0,
  };
}

export function rolePayload(role: Role): object {
  const tags = role.managed ? { bot_id: BOT.id } : undefined;
  return { ...role, permissions: String(role.permissions), tags, flags: 0 };
}

export function channelPayload(channel: Channel): object {
  const { id, type, name, thread, recipients } = channel;
  const common = { id, type, last_message_id: channel.lastMessageId, flags: 0 };
  if (recipients) {
    const people = [...recipients].filter((user) => user !== BOT).map(userPayload);
    return { ...common, recipients: people, ...(type === ChannelType.GroupDM && { name }) };
  }
  const inServer = { ...common, name, guild_id: channel.server.id };
  if (!thread) {
    const overwrites = [...channel.deniedTo]
      .filter(([, denied]) => denied)
      .map(([whom, denied]) => ({
        id: whom.id,
        type: 'position' in whom ? OverwriteType.Role : OverwriteType.Member,
        allow: '0',
        deny: String(denied),
      }));
    const tags = holdsOnlyPosts(channel) ? [] : undefined;
    return {
      ...inServer,
      parent_id: null,
      position: 0,
      permission_overwrites: overwrites,
      available_tags: tags,
    };
  }
  return {
    ...inServer,
    parent_id: thread.parent.id,
    owner_id: thread.owner.id,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: LONG_AGO,
    },
  };
}

/** A server that is not a Community one says en-US, whatever its members speak. */
export function serverLanguage({ locale }: Server): { locale: string; features: string[] } {
  return { locale: locale ?? 'en-US', features: locale ? ['COMMUNITY'] : [] };
}

export function serverPayload(server: Server): object {
  const { locale, features } = serverLanguage(server);
  return {
    id: server.id,
    name: server.name,
    owner_id: OWNER_ID,
    preferred_locale: locale,
    system_channel_id: server.systemChannel?.id ?? null,
    features,
    emojis: [],
    roles: [...server.roles.values()].map(rolePayload),
  };
}

/** For GUILD_CREATE, the only event that lists a server's channels. */
export function wholeServerPayload(server: Server): object {
  const channels = [...server.channels];
  return {
    ...serverPayload(server),
    unavailable: false,
    joined_at: new Date(server.joinedAt ?? LONG_AGO).toISOString(),
    members: [memberPayload(server, BOT)],
    channels: channels.filter(({ thread }) => !thread).map(channelPayload),
    threads: channels.filter((it) => it.thread && !it.thread.archived && canSee(it, BOT)).map(channelPayload),
  };
}

export function picturePath(message: Message, picture: Picture): string {
  return `/attachments/${message.channel.id}/${message.id}/${picture.id}/${encodeURIComponent(picture.name)}`;
}

export function messagePayload(message: Message, origin: string): object {
  const { cause, editedAt } = message;
  return {
    id: message.id,
    channel_id: message.channel.id,
    type: cause?.commandName ? MessageType.ChatInputCommand : MessageType.Default,
    author: userPayload(message.author),
    // Without the Message Content intent a bot reads only its own words.
    content: message.author === BOT ? message.content : '',
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
    flags: (message.privateTo ? MessageFlags.Ephemeral : 0) | (message.thinking ? MessageFlags.Loading : 0),
    components: message.rows,
    attachments: message.pictures.map((picture) => ({
      id: picture.id,
      filename: picture.name,
      description: picture.alt,
      content_type: picture.type,
      size: picture.data.length,
      width: picture.width,
      height: picture.height,
      url: origin + picturePath(message, picture),
    })),
    embeds: [],
    mentions: [],
    mention_roles: [],
    ...(cause && {
      webhook_id: BOT.id,
      application_id: BOT.id,
      interaction_metadata: {
        id: cause.id,
        type: cause.commandName ? InteractionType.ApplicationCommand : InteractionType.MessageComponent,
        user: userPayload(cause.user),
        authorizing_integration_owners: cause.installer
          ? { 1: cause.installer.id }
          : { 0: installingServerId(message.channel) },
      },
    }),
  };
}

export function installingServerId({ recipients, server }: Channel): string {
  return recipients ? '0' : server.id;
}
