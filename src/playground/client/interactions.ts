import { randomUUID } from 'node:crypto';
import type { InteractionResponseType, InteractionType } from 'discord.js';
import type { Choice } from '../schemas/commands.ts';
import { BOT, type Cause, type Channel, type Message, type User } from '../world/model.ts';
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
import type { Modal } from './modals.ts';

export const ANSWER_WITHIN = 3000;
export const TOKEN_LIFETIME = 15 * 60_000;
export const FILE_SIZE_LIMIT = 10 * 2 ** 20;

export interface Answer {
  type: InteractionResponseType;
  /** The new message, or the one whose control was used. */
  message?: Message;
  choices?: Choice[];
  modal?: Modal;
}

export interface Interaction extends Cause {
  readonly type: InteractionType;
  readonly channel: Channel;
  readonly createdAt: number;
  /** What `@original` means: the clicked message, until a reply takes its place. */
  originalId?: string;
  answered: boolean;
  followUps: number;
  /** Set while the user's client still waits. */
  deliver?: (answer?: Answer) => void;
}

export interface Act {
  type: InteractionType;
  user: User;
  channel: Channel;
  data: object;
  commandName?: string;
  message?: Message;
}

/** Sends what users do to the bot, and remembers the latest tokens. */
export class Interactions {
  constructor(private readonly world: World) {}

  find(token: string): Interaction | undefined {
    return this.world.interactions.get(token);
  }

  /** Gives the bot's first answer, or nothing if none came in time. */
  start({ type, user, channel, data, commandName, message }: Act): Promise<Answer | undefined> {
    const { world } = this;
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
