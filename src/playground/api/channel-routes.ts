import { PermissionFlagsBits as Can, ChannelType } from 'discord.js';
import { z } from 'zod';
import { text } from '../world/fields.ts';
import type { Channel } from '../world/model.ts';
import { BOT, channelPayload } from '../world/payloads.ts';
import type { World } from '../world/world.ts';
import { demand, reachChannel, reachMessage } from './access.ts';
import { ApiError, checked } from './errors.ts';
import type { Routes } from './route.ts';

const newThread = z.object({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).default(1440),
});

const newLoneThread = newThread.extend({
  type: z.literal(ChannelType.PublicThread, 'The stand-in takes only public threads; the default is private'),
});

const threadChange = z.object({
  name: text(1, 100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
});

export function channelRoutes(world: World): Routes {
  function startThread(parent: Channel, id: string, body: z.infer<typeof newThread>): Channel {
    if (parent.thread) throw new ApiError(50024);
    demand(parent, Can.CreatePublicThreads);
    if (world.channels.has(id)) throw new ApiError(160004);
    return world.addThread(parent, id, body.name, body.auto_archive_duration);
  }

  return {
    'GET /channels/*': (_, id) => channelPayload(reachChannel(world, id)),

    'PATCH /channels/*': ({ body }, id) => {
      const channel = reachChannel(world, id);
      const { thread } = channel;
      if (!thread) throw new ApiError(50013);
      const change = checked(threadChange, body);
      if (thread.locked) throw new ApiError(160005);
      if (change.locked) demand(channel, Can.ManageThreads);
      if (thread.archived && change.archived !== false) throw new ApiError(50083);
      channel.name = change.name ?? channel.name;
      world.updateThread(channel, { archived: change.archived ?? false });
      return channelPayload(channel);
    },

    'POST /channels/*/messages/*/threads': ({ body }, channelId, messageId) => {
      const { channel, id } = reachMessage(reachChannel(world, channelId), messageId);
      return channelPayload(startThread(channel, id, checked(newThread, body)));
    },

    'POST /channels/*/threads': ({ body }, channelId) => {
      const channel = reachChannel(world, channelId);
      const thread = startThread(channel, world.newId(), checked(newLoneThread, body));
      world.post({ id: thread.id, channel, author: BOT, content: thread.name, announces: thread });
      return channelPayload(thread);
    },
  };
}
