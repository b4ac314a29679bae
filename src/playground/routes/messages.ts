import { PermissionFlagsBits as Can } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { atMost } from '../../lib/at-most.ts';
import { ApiError } from '../api/errors.ts';
import { HiddenLimits } from '../api/rate-limits.ts';
import type { ApiRequest, Routes } from '../api/request.ts';
import { sharesServerWithBot } from '../client/installs.ts';
import { BOT, type Channel, type Message } from '../world/model.ts';
import { messagePayload } from '../world/payloads.ts';
import { holdsOnlyPosts, permissionToWrite } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { demand, reachChannel, reachMessage } from './access.ts';
import { editWithDraft, postDraft, readDraft } from './drafts.ts';

const NONCE_LIFETIME = 3 * 60_000;

export function messageRoutes(world: World): Routes {
  const payload = (message: Message) => messagePayload(message, world.origin);
  const limits = new HiddenLimits(() => world.now());
  const byNonce = new LRUCache<string, { at: number; reply: object }>({ ...atMost(50_000) });

  return {
    'GET /channels/*/messages/*': (_, channelId, id) => {
      const channel = reachChannel(world, channelId);
      demand(channel, Can.ReadMessageHistory);
      return payload(reachMessage(channel, id));
    },

    'POST /channels/*/messages': (request, channelId) => {
      const channel = reachChannel(world, channelId);
      if (holdsOnlyPosts(channel)) throw new ApiError(50008);
      checkRecipients(world, channel);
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
      limits.countEdit(request, channelId, message.createdAt);
      return payload(editWithDraft(world, message, readDraft(request.body, request.uploads)));
    },

    'DELETE /channels/*/messages/*': (_, channelId, id) => {
      const message = reachMessage(reachChannel(world, channelId), id);
      if (message.author !== BOT) demand(message.channel, Can.ManageMessages);
      if (message.channel.thread?.archived) throw new ApiError(50083);
      world.deleteMessage(message);
      return undefined;
    },
  };
}

function checkRecipients(world: World, { recipients = new Set() }: Channel): void {
  for (const user of recipients) {
    if (user === BOT) continue;
    if (!sharesServerWithBot(world, user)) throw new ApiError(50278);
    if (!user.acceptsDirectMessages) throw new ApiError(50007);
  }
}

function demandToWrite(channel: Channel, { uploads }: ApiRequest): void {
  demand(channel, permissionToWrite(channel));
  if (uploads.size) demand(channel, Can.AttachFiles);
}
