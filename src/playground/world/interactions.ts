import { randomUUID } from 'node:crypto';
import type { InteractionResponseType, InteractionType } from 'discord.js';
import type { Choice } from './commands.ts';
import { type Cause, type Channel, type Message, Refusal, type User } from './model.ts';
import { BOT, channelPayload, memberPayload, messagePayload } from './payloads.ts';
import { botPermissions } from './permissions.ts';
import { Recent } from './recent.ts';
import type { World } from './world.ts';

export const ANSWER_WITHIN = 3000;
export const TOKEN_LIFETIME = 15 * 60_000;
export const FILE_SIZE_LIMIT = 10 * 2 ** 20;

export interface Answer {
  type: InteractionResponseType;
  /** The new message, or the one whose control was used. */
  message?: Message;
  choices?: Choice[];
}

export interface Interaction extends Cause {
  readonly type: InteractionType;
  readonly channel: Channel;
  readonly createdAt: number;
  /** What `@original` means: the clicked message, until a reply takes its place. */
  originalId?: string;
  answered: boolean;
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

/** Sends what users do to the bot, and remembers each token while it lasts. */
export class Interactions {
  private readonly byToken: Recent<Interaction>;

  constructor(private readonly world: World) {
    this.byToken = new Recent(TOKEN_LIFETIME, world.now);
  }

  find(token: string): Interaction | undefined {
    return this.byToken.get(token);
  }

  /** Gives the bot's first answer, or nothing if none came in time. */
  start({ type, user, channel, data, commandName, message }: Act): Promise<Answer | undefined> {
    const { world } = this;
    const { server } = channel;
    if (!world.channels.has(channel.id)) throw new Refusal('That channel is gone.');
    if (server.status !== 'present') throw new Refusal('The bot is not available in this server.');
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
    };
    this.byToken.set(token, interaction);
    world.emit('dispatch', server, 'INTERACTION_CREATE', {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: BOT.id,
      context: 0,
      authorizing_integration_owners: { 0: server.id },
      guild_id: server.id,
      guild: { id: server.id, locale: server.locale, features: [] },
      guild_locale: server.locale,
      channel_id: channel.id,
      channel: channelPayload(channel),
      member: memberPayload(user),
      locale: user.locale,
      app_permissions: String(botPermissions(channel)),
      attachment_size_limit: FILE_SIZE_LIMIT,
      entitlements: [],
      message: message && messagePayload(message, world.origin),
    });
    return awaitAnswer(interaction);
  }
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
