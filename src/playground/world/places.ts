// New servers, channels and threads, before they are put in the world.
import { ChannelType, PermissionFlagsBits } from 'discord.js';
import { BOT, type Channel, type Server, type Thread, type User } from './model.ts';
import { EVERYONE } from './permissions.ts';

export const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  announcement: ChannelType.GuildAnnouncement,
  voice: ChannelType.GuildVoice,
  stage: ChannelType.GuildStageVoice,
  forum: ChannelType.GuildForum,
  media: ChannelType.GuildMedia,
};

export interface ThreadTraits extends Partial<Pick<Thread, 'owner' | 'autoArchiveMinutes'>> {
  id?: string;
  isPrivate?: boolean;
  members?: User[];
}

export function newServer(id: string, name: string, managersId: string): Server {
  const plain = { mentionable: false, managed: false };
  const everyone = { ...plain, id, name: '@everyone', permissions: EVERYONE, position: 0 };
  const managers = {
    ...plain,
    id: managersId,
    name: 'Managers',
    permissions: PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageRoles,
    position: 20,
  };
  const roles = new Map([everyone, managers].map((role) => [role.id, role]));
  return { id, name, status: 'present', channels: new Set(), members: new Map(), roles, everyone, managers };
}

export type ChannelParts = Pick<Channel, 'id' | 'type' | 'server' | 'name' | 'thread' | 'recipients'>;

export function newChannel(parts: ChannelParts): Channel {
  return { ...parts, messages: new Map(), deniedTo: new Map(), lastMessageId: null };
}

export function threadParts(parent: Channel, traits: ThreadTraits): Omit<ChannelParts, 'id' | 'name'> {
  const { owner = BOT, autoArchiveMinutes = 1440, members = [] } = traits;
  const isNews = parent.type === ChannelType.GuildAnnouncement;
  const openType = isNews ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
  const state = { members: new Set([owner, ...members]), archived: false, locked: false };
  return {
    server: parent.server,
    type: traits.isPrivate ? ChannelType.PrivateThread : openType,
    thread: { parent, owner, autoArchiveMinutes, ...state },
  };
}
