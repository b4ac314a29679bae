// The world's objects in the shapes that Discord's API gives them.
import { ChannelType, InteractionType, MessageFlags, MessageType, OverwriteType } from 'discord.js';
import type { Channel, Message, Picture, Server, User } from './model.ts';
import { EVERYONE, MANAGERS, userPermissions } from './permissions.ts';

export const BOT: User = {
  id: '1100000000000000001',
  name: 'Shortfuse',
  locale: 'en-US',
  managesServer: false,
};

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

export function memberPayload(user: User): object {
  return {
    user: userPayload(user),
    roles: user.managesServer ? [MANAGERS.id] : [],
    permissions: String(userPermissions(user)),
    joined_at: LONG_AGO,
    nick: null,
    flags: 0,
  };
}

export function channelType(channel: Channel): ChannelType {
  return channel.thread ? ChannelType.PublicThread : ChannelType.GuildText;
}

export function channelPayload(channel: Channel): object {
  const { id, name, thread, denied } = channel;
  const common = {
    id,
    name,
    type: channelType(channel),
    guild_id: channel.server.id,
    last_message_id: channel.lastMessageId,
    flags: 0,
  };
  if (!thread) {
    const overwrite = { id: BOT.id, type: OverwriteType.Member, allow: '0', deny: String(denied) };
    return { ...common, parent_id: null, position: 0, permission_overwrites: denied ? [overwrite] : [] };
  }
  return {
    ...common,
    parent_id: thread.parent.id,
    owner_id: BOT.id,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: LONG_AGO,
    },
  };
}

export function serverPayload(server: Server): object {
  const channels = [...server.channels];
  const role = (id: string, name: string, permissions: bigint, position: number) => ({
    id,
    name,
    permissions: String(permissions),
    position,
    flags: 0,
  });
  return {
    id: server.id,
    name: server.name,
    owner_id: OWNER_ID,
    preferred_locale: server.locale,
    unavailable: false,
    joined_at: LONG_AGO,
    features: [],
    emojis: [],
    roles: [
      role(server.id, '@everyone', EVERYONE, 0),
      role(MANAGERS.id, 'Managers', MANAGERS.permissions, 1),
    ],
    members: [memberPayload(BOT)],
    channels: channels.filter(({ thread }) => !thread).map(channelPayload),
    threads: channels.filter(({ thread }) => thread && !thread.archived).map(channelPayload),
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
    type: messageType(message),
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
        authorizing_integration_owners: { 0: message.channel.server.id },
      },
    }),
  };
}

function messageType({ announces, cause }: Message): MessageType {
  if (announces) return MessageType.ThreadCreated;
  return cause?.commandName ? MessageType.ChatInputCommand : MessageType.Default;
}
