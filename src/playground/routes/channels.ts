import { PermissionFlagsBits as Can, ChannelType } from 'discord.js';
import { z } from 'zod';
import { ApiError, checked } from '../api/errors.ts';
import type { Routes } from '../api/request.ts';
import { text } from '../schemas/fields.ts';
import { BOT, type Channel } from '../world/model.ts';
import { channelPayload } from '../world/payloads.ts';
import { isLockedFor } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { demand, reachChannel, reachMessage } from './access.ts';

const newThread = z.object({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
});

const threadChange = z.strictObject(
  { name: text(1, 100).optional(), archived: z.boolean().optional() },
  'The stand-in only renames, archives and reopens threads',
);

const TAKES_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

export function channelRoutes(world: World): Routes {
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
      const { name, archived } = checked(threadChange, body);
      if (isLockedFor(channel, BOT)) throw new ApiError(160005);
      if ((archived || name) && thread.owner !== BOT) demand(channel, Can.ManageThreads);
      if (thread.archived && archived !== false) throw new ApiError(50083);
      if (thread.archived) demand(channel, Can.SendMessagesInThreads);
      if (name) checkTitle(channel, name);
      channel.name = name ?? channel.name;
      world.updateThread(channel, { archived: archived ?? false });
      return channelPayload(channel);
    },

    'POST /channels/*/messages/*/threads': ({ body }, channelId, messageId) => {
      const { channel, id } = reachMessage(reachChannel(world, channelId), messageId);
      if (!TAKES_THREADS.includes(channel.type)) throw new ApiError(50024);
      demand(channel, Can.CreatePublicThreads);
      const { name, auto_archive_duration: minutes } = checked(newThread, body);
      if (world.channels.has(id)) throw new ApiError(160004);
      checkTitle(channel, name);
      return channelPayload(world.addThread(channel, name, { id, autoArchiveMinutes: minutes ?? undefined }));
    },
  };
}

function checkTitle({ server }: Channel, name: string): void {
  if (server.blockedByAutoMod?.test(name)) throw new ApiError(200001);
}
