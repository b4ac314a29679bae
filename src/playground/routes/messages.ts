import { PermissionFlagsBits as Can } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { ApiError, Failure } from '../api/errors.ts';
import { tooManyRequests } from '../api/rate-limits.ts';
import type { ApiRequest, Routes } from '../api/request.ts';
import { sharesServerWithBot } from '../client/installs.ts';
import { BOT, type Channel, type Message } from '../world/model.ts';
import { messagePayload } from '../world/payloads.ts';
import { holdsOnlyPosts, permissionToWrite } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { demand, reachChannel, reachMessage } from './access.ts';
import { editWithDraft, postDraft, readDraft } from './drafts.ts';

const NONCE_LIFETIME = 3 * 60_000;
// Discord allows an unpublished number of edits past this age. The stand-in assumes the worst: none.
const EDITABLE_FOR = 60 * 60_000;
const OLD_EDIT_WAIT_SECONDS = 600;

export function messageRoutes(world: World): Routes {
  const payload = (message: Message) => messagePayload(message, world.origin);
  const byNonce = new LRUCache<string, { at: number; reply: object }>({ max: 50_000 });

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
      if (world.now() - message.createdAt > EDITABLE_FOR)
        throw new Failure(tooManyRequests(request, OLD_EDIT_WAIT_SECONDS, 30046));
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
