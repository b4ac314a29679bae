import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  Client,
  DefaultRestOptions,
  DiscordAPIError,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  Routes,
} from 'discord.js';
import { type Settings, TOKEN_CURE } from '../../config/settings.ts';
import type { Shards } from '../../db/shards.ts';
import { MINUTE, SECOND } from '../../lib/durations.ts';
import { StartError } from '../../lib/start-error.ts';
import { UNAUTHORIZED } from '../api/api-errors.ts';
import { sweepChannels } from './sweep-channels.ts';

/** A channel's ordinary limit lasts 5 s. A longer wait is thrown, so that a message can go by another route. */
const LONGEST_RATE_LIMIT_WAIT = 6 * SECOND;

/** A first answer has 3 s in all, so only Discord's shortest wait, of a second, is worth sitting out. */
const LONGEST_FIRST_ANSWER_WAIT = 1.1 * SECOND;

type Access = Pick<Settings, 'apiUrl' | 'shardCount' | 'shardIds'> & { token: string };

interface LoginPlan {
  readonly shards: Shards;
  readonly loginLimit: APIGatewaySessionStartLimit;
}

/** Checks the token with Discord, and settles which shards to run: by default, as many as Discord suggests. */
export async function planLogin({ token, apiUrl, shardCount, shardIds }: Access): Promise<LoginPlan> {
  const rest = new REST({ ...(apiUrl && { api: apiUrl }), hashSweepInterval: 0, handlerSweepInterval: 0 });
  try {
    const gateway = (await rest.setToken(token).get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const count = shardCount ?? gateway.shards;
    const shards = { count, ids: shardIds ?? [...Array(count).keys()] };
    return { shards, loginLimit: gateway.session_start_limit };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === UNAUTHORIZED) {
      throw new StartError(`DISCORD_TOKEN was refused by Discord. ${TOKEN_CURE}`);
    }
    const cure = apiUrl ? 'Check DISCORD_API_URL.' : 'Check the network.';
    throw new StartError(`Cannot reach Discord at ${new URL(rest.options.api).origin} (${error}). ${cure}`);
  }
}

export function createClient(apiUrl: string | undefined, shards: Shards): Client {
  const onlyOurselves = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  const client = new Client({
    // Neither is privileged. Messages come without their text: we only count them, and notice deletions.
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    // Without it, an interaction in a thread that is not cached has no channel.
    partials: [Partials.Channel],
    shards: [...shards.ids],
    shardCount: shards.count,
    allowedMentions: { parse: [] },
    // Cards are already in the API's own form, and converting every key's name is slow.
    jsonTransformer: (data) => data,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildMemberManager: onlyOurselves,
      UserManager: onlyOurselves,
    }),
    rest: {
      ...(apiUrl && { api: apiUrl }),
      // The library would count follow-ups, which Discord does not. ChannelRoutes paces what does count.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // The connection probe never waits: a 429 is all the answer that it needs.
      rejectOnRateLimit: ({ route, retryAfter, timeToReset }) =>
        route === Routes.gateway() ||
        Math.max(retryAfter, timeToReset) >
          (route.startsWith('/interactions/') ? LONGEST_FIRST_ANSWER_WAIT : LONGEST_RATE_LIMIT_WAIT),
      // Each follow-up's token leaves a queue behind until a sweep.
      handlerSweepInterval: MINUTE,
      // The library tries again after a reset, but not after a socket that was simply closed.
      makeRequest: (url, init) =>
        DefaultRestOptions.makeRequest(url, init).catch((error) => {
          throw error.code === 'UND_ERR_SOCKET' ? Object.assign(error, { code: 'ECONNRESET' }) : error;
        }),
    },
  });
  sweepChannels(client);
  return client;
}
