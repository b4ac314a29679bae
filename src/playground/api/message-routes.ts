import { PermissionFlagsBits as Can } from 'discord.js';
import type { Channel, Message } from '../world/model.ts';
import { BOT, messagePayload } from '../world/payloads.ts';
import { Recent } from '../world/recent.ts';
import type { World } from '../world/world.ts';
import { demand, reachChannel, reachMessage } from './access.ts';
import { editWithDraft, postDraft, readDraft } from './drafts.ts';
import { ApiError } from './errors.ts';
import type { ApiRequest } from './request.ts';
import type { Routes } from './route.ts';

const NONCE_LIFETIME = 3 * 60_000;
// Discord allows an unpublished number of edits past this age. The stand-in assumes the worst: none.
const EDITABLE_FOR = 60 * 60_000;

export function messageRoutes(world: World): Routes {
  const payload = (message: Message) => messagePayload(message, world.origin);
  const byNonce = new Recent<{ at: number; reply: object }>(NONCE_LIFETIME, world.now);

  return {
    'GET /channels/*/messages/*': (_, channelId, id) => {
      const channel = reachChannel(world, channelId);
      demand(channel, Can.ReadMessageHistory);
      return payload(reachMessage(channel, id));
    },

    'POST /channels/*/messages': (request, channelId) => {
      const channel = reachChannel(world, channelId);
      demandToWrite(channel, request);
      const draft = readDraft(request.body, request.uploads);
      const nonce = String(draft.nonce ?? '');
      const first = draft.enforce_nonce ? byNonce.get(nonce) : undefined;
      if (first && world.now() - first.at < NONCE_LIFETIME) return first.reply;
      const reply = payload(postDraft(world, channel, draft));
      if (nonce) byNonce.set(nonce, { at: world.now(), reply });
      return reply;
    },

    'PATCH /channels/*/messages/*': (request, channelId, id) => {
      const message = reachMessage(reachChannel(world, channelId), id);
      if (message.author !== BOT) throw new ApiError(50005);
      demandToWrite(message.channel, request);
      if (world.now() - message.createdAt > EDITABLE_FOR) throw new ApiError(30046);
      return payload(editWithDraft(world, message, readDraft(request.body, request.uploads)));
    },

    'DELETE /channels/*/messages/*': (_, channelId, id) => {
      const message = reachMessage(reachChannel(world, channelId), id);
      if (message.author !== BOT) demand(message.channel, Can.ManageMessages);
      world.deleteMessage(message);
      return undefined;
    },
  };
}

function demandToWrite(channel: Channel, { uploads }: ApiRequest): void {
  demand(channel, channel.thread ? Can.SendMessagesInThreads : Can.SendMessages);
  if (uploads.size) demand(channel, Can.AttachFiles);
}
