import { PermissionFlagsBits as Can, ChannelType } from 'discord.js';
import { z } from 'zod';
import { ApiError, checked } from '../api/errors.ts';
import type { ApiRequest, Routes } from '../api/request.ts';
import { text } from '../schemas/fields.ts';
import { BOT, type Channel } from '../world/model.ts';
import { channelPayload, messagePayload } from '../world/payloads.ts';
import { holdsOnlyPosts, isLockedFor } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { demand, reachChannel, reachMessage } from './access.ts';
import { draftedParts, readDraft } from './drafts.ts';

const archiveMinutes = z.literal([60, 1440, 4320, 10080]).nullish();
const newThread = z.object({ name: text(1, 100), auto_archive_duration: archiveMinutes });
const newPost = newThread.extend({ message: z.looseObject({}) });
const { AnnouncementThread, PublicThread, PrivateThread } = ChannelType;
const newLoneThread = newThread.extend({
  type: z.literal([AnnouncementThread, PublicThread, PrivateThread]).default(PrivateThread),
});

const threadChange = z.object({
  name: text(1, 100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
  auto_archive_duration: archiveMinutes,
});

const THREAD_TYPES: Partial<Record<ChannelType, ChannelType[]>> = {
  [ChannelType.GuildText]: [PublicThread, PrivateThread],
  [ChannelType.GuildAnnouncement]: [AnnouncementThread],
};

export function channelRoutes(world: World): Routes {
  function open(parent: Channel, id: string, body: z.infer<typeof newThread>, isPrivate = false): Channel {
    if (world.channels.has(id)) throw new ApiError(160004);
    checkTitle(parent, body.name);
    return world.addThread(parent, body.name, {
      id,
      isPrivate,
      autoArchiveMinutes: body.auto_archive_duration ?? undefined,
    });
  }

  function startPost(forum: Channel, { body, uploads }: ApiRequest): object {
    const post = checked(newPost, body);
    demand(forum, Can.SendMessages | (uploads.size ? Can.AttachFiles : 0n));
    const parts = draftedParts(world, forum, readDraft(post.message, uploads));
    const channel = open(forum, world.newId(), post);
    const message = world.post({ ...parts, id: channel.id, channel, author: BOT });
    return { ...channelPayload(channel), message: messagePayload(message, world.origin) };
  }

  return {
    'GET /channels/*': (_, id) => channelPayload(reachChannel(world, id)),

    'GET /channels/*/thread-members/*': (_, id, userId) => {
      const user = world.user(userId);
      const { thread } = reachChannel(world, id);
      if (!user || !thread?.members.has(user)) throw new ApiError(10007);
      return { id, user_id: userId, join_timestamp: new Date(world.now()).toISOString(), flags: 0 };
    },

    'PATCH /channels/*': ({ body }, id) => {
      const channel = reachChannel(world, id);
      const { thread } = channel;
      if (!thread) throw new ApiError(50013);
      const {
        name,
        archived,
        locked = thread.locked,
        auto_archive_duration: minutes,
      } = checked(threadChange, body);
      if (isLockedFor(channel, BOT)) throw new ApiError(160005);
      const needsOwner = archived || name !== undefined || minutes !== undefined;
      if (locked !== thread.locked || (needsOwner && thread.owner !== BOT))
        demand(channel, Can.ManageThreads);
      if (thread.archived && archived !== false) throw new ApiError(50083);
      if (thread.archived) demand(channel, Can.SendMessagesInThreads);
      if (name) checkTitle(channel, name);
      channel.name = name ?? channel.name;
      thread.autoArchiveMinutes = minutes ?? thread.autoArchiveMinutes;
      world.updateThread(channel, { archived: archived ?? false, locked });
      return channelPayload(channel);
    },

    'POST /channels/*/messages/*/threads': ({ body }, channelId, messageId) => {
      const { channel, id } = reachMessage(reachChannel(world, channelId), messageId);
      if (!THREAD_TYPES[channel.type]) throw new ApiError(50024);
      demand(channel, Can.CreatePublicThreads);
      return channelPayload(open(channel, id, checked(newThread, body)));
    },

    'POST /channels/*/threads': (request, channelId) => {
      const channel = reachChannel(world, channelId);
      if (holdsOnlyPosts(channel)) return startPost(channel, request);
      const body = checked(newLoneThread, request.body);
      if (!THREAD_TYPES[channel.type]?.includes(body.type)) throw new ApiError(50024);
      const isPrivate = body.type === PrivateThread;
      demand(channel, isPrivate ? Can.CreatePrivateThreads : Can.CreatePublicThreads);
      const thread = open(channel, world.newId(), body, isPrivate);
      if (!isPrivate)
        world.post({ id: thread.id, channel, author: BOT, content: thread.name, announcesThread: true });
      return channelPayload(thread);
    },
  };
}

function checkTitle({ server }: Channel, name: string): void {
  if (server.blockedByAutoMod?.test(name)) throw new ApiError(200001);
}
