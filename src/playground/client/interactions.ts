import { randomUUID } from 'node:crypto';
import type { InteractionType } from 'discord.js';
import { type Answer, BOT, type Channel, type Interaction, type Message, type User } from '../world/model.ts';
import {
  channelPayload,
  installingServerId,
  memberPayload,
  messagePayload,
  serverLanguage,
  userPayload,
} from '../world/payloads.ts';
import { appPermissions, granted } from '../world/permissions.ts';
import { Refusal } from '../world/refusal.ts';
import type { World } from '../world/world.ts';
import { contextOf, isServerInstalled } from './installs.ts';

export const ANSWER_WITHIN = 3000;
export const TOKEN_LIFETIME = 15 * 60_000;
export const FILE_SIZE_LIMIT = 10 * 2 ** 20;

export interface Act {
  type: InteractionType;
  user: User;
  channel: Channel;
  data: object;
  commandName?: string;
  message?: Message;
}

/** Sends what a user does to the bot. Gives its first answer, or nothing if none came in time. */
export function interact(world: World, act: Act): Promise<Answer | undefined> {
  const { type, user, channel, data, commandName, message } = act;
  const { server } = channel;
  if (server.status === 'outage') throw new Refusal('botAbsent');
  const installer = user.installedApp ? user : message?.cause?.installer;
  const id = world.newId();
  const token = randomUUID();
  const interaction: Interaction = {
    id,
    type,
    user,
    channel,
    commandName,
    createdAt: world.now(),
    originalId: message?.id,
    answered: false,
    followUps: 0,
    installer,
  };
  world.interactions.set(token, interaction);
  world.emit('dispatch', server, 'INTERACTION_CREATE', {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: BOT.id,
    context: contextOf(channel),
    authorizing_integration_owners: {
      0: isServerInstalled(world, channel, user) ? installingServerId(channel) : undefined,
      1: installer?.id,
    },
    ...(channel.recipients ? { user: userPayload(user) } : serverFields(channel, user)),
    channel_id: channel.id,
    channel: channelPayload(channel),
    locale: user.locale,
    app_permissions: String(appPermissions(channel)),
    attachment_size_limit: FILE_SIZE_LIMIT,
    entitlements: [],
    message: message && messagePayload(message, world.origin),
  });
  return awaitAnswer(interaction);
}

function serverFields(channel: Channel, user: User): object {
  const { server } = channel;
  const language = serverLanguage(server);
  return {
    guild_id: server.id,
    guild: { id: server.id, ...language },
    guild_locale: language.locale,
    member: { ...memberPayload(server, user), permissions: String(granted(channel, user)) },
  };
}

function awaitAnswer(interaction: Interaction): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const deadline = setTimeout(() => interaction.deliver?.(), ANSWER_WITHIN).unref();
    interaction.deliver = (answer) => {
      clearTimeout(deadline);
      interaction.deliver = undefined;
      resolve(answer);
    };
  });
}
