// What the bot can reach through the channel routes.

import { ApiError } from '../api/errors.ts';
import { BOT, type Channel, type Message } from '../world/model.ts';
import { canSee, may } from '../world/permissions.ts';
import type { World } from '../world/world.ts';

export function reachChannel(world: World, id: string): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new ApiError(10003);
  if (!canSee(channel, BOT)) throw new ApiError(50001);
  return channel;
}

export function reachMessage(channel: Channel, id: string): Message {
  const message = channel.messages.get(id);
  if (!message || message.privateTo) throw new ApiError(10008);
  return message;
}

export function demand(channel: Channel, permissions: bigint): void {
  if (!may(channel, BOT, permissions)) throw new ApiError(50013);
}
