import { once } from 'node:events';
import { type Client, Events } from 'discord.js';
import { COMMANDS } from '../commands/list.ts';
import type { Log } from './config/log.ts';
import { type Settings, TOKEN_CURE } from './config/settings.ts';
import { Admission } from './discord/admission/admission.ts';
import { UnservedPlayers } from './discord/admission/unserved-players.ts';
import { controllersFor } from './discord/controllers.ts';
import { createDelivery } from './discord/delivery/index.ts';
import { EphemeralReplies } from './discord/ephemeral-replies.ts';
import { Focuses } from './discord/focus.ts';
import { setUpApplication } from './discord/gateway/application.ts';
import { createClient, planLogin } from './discord/gateway/client.ts';
import { ConnectionProbe } from './discord/gateway/connection-probe.ts';
import { paceLogin } from './discord/gateway/login-pace.ts';
import { registerCommands } from './discord/gateway/register-commands.ts';
import { watchServers } from './discord/gateway/server-events.ts';
import { watchToken } from './discord/gateway/watch-token.ts';
import { inviteLink } from './discord/invite.ts';
import { Router } from './discord/router.ts';
import type { Services } from './discord/services.ts';
import { FEATURES, WITHOUT_PLAYER_BOTS } from './features.ts';
import { SECOND } from './lib/durations.ts';
import { StartError } from './lib/start-error.ts';
import { waitUntil } from './lib/wait-until.ts';
import { BotRunner } from './match/upkeep/bot-runner.ts';
import { Clock } from './match/upkeep/clock.ts';
import { Monitor } from './monitoring/monitor.ts';
import { takeDatabase } from './take-database.ts';
import { keepUp } from './upkeep.ts';
import { startBotWorkers } from './workers/bot-workers.ts';

/** How long a stop waits for answers in flight. Whatever it cuts short is in the database for the next start. */
const GRACE = 3 * SECOND;

export interface Bot {
  readonly inviteLink: string;
  /** What the host should know of the app's settings. */
  readonly notices: readonly string[];
  /** Unset unless METRICS_PORT is set. */
  readonly metricsUrl?: string;
  /** Settles, with the cause, if Discord turns the bot away for good. */
  readonly dismissed: Promise<StartError>;
  stop(): Promise<void>;
}

/** Builds the parts, connects them to Discord, and takes up the stored matches where they were left. */
export async function startBot(
  settings: Settings & { token: string },
  log: Log,
  {
    features = settings.playerBots ? FEATURES : WITHOUT_PLAYER_BOTS,
    commands = COMMANDS.filter(({ definition }) => settings.playerBots || definition.name !== 'bot'),
  } = {},
): Promise<Bot> {
  const { shards, loginLimit } = await planLogin(settings);
  const stopping = new AbortController();
  const { store, claim } = takeDatabase(settings.databasePath, shards, log, features);
  const client = createClient(settings.apiUrl, shards);
  const delivery = createDelivery(store, client, shards, log, (message) =>
    features
      .find(({ messages }) => messages?.[message.kind])
      ?.messages?.[message.kind]?.({ store, features }, message),
  );
  const botWorkers = startBotWorkers(log);
  const { think } = botWorkers;
  const bots = new BotRunner(store, {
    think,
    ask: (question) => controllersFor(services, question.controller)?.ask(question),
    signal: stopping.signal,
    onError: (err, matchId) => log.error({ err, matchId }, 'Work on a match failed'),
  });
  const probe = new ConnectionProbe(client, log);
  const monitor = new Monitor(
    { store, client, shards, claim, thinkingQueue: botWorkers.waiting },
    log,
    stopping.signal,
  );
  const unservedPlayers = new UnservedPlayers();
  const clock = new Clock(store, shards.count, {
    async isReachable() {
      const isReachable = await probe.isReachable();
      monitor.health.noteReachable(isReachable);
      return isReachable;
    },
    wasTurnedAway: (userId) => unservedPlayers.take(userId),
  });
  const services: Services = {
    ...delivery,
    ...{ store, features, client, shards, settings, bots, think, unservedPlayers, log },
    ephemeralReplies: new EphemeralReplies(client.rest),
    focuses: new Focuses(),
    signal: stopping.signal,
  };
  const router = new Router(services, commands);
  const admission = new Admission(delivery.discordClock, unservedPlayers, {
    urgencies: new Map(features.flatMap(({ urgencies = {} }) => Object.entries(urgencies))),
    serve: (interaction, urgency) => router.serve(interaction, urgency),
    onVerdict: (verdict, urgency, age) => monitor.onVerdict(verdict, urgency, age),
  });

  async function stop(): Promise<void> {
    stopping.abort();
    clock.stop();
    client.removeAllListeners(Events.InteractionCreate);
    const giveUpAt = performance.now() + GRACE;
    await waitUntil(giveUpAt, admission.stop());
    bots.stop();
    await waitUntil(giveUpAt, delivery.publisher.stop());
    await Promise.all([waitUntil(performance.now() + GRACE, client.destroy()), botWorkers.stop()]);
    store.close();
    claim.release();
  }

  const catchUpWithServers = watchServers(client, shards.count, services);
  client
    .on(Events.InteractionCreate, (interaction) => admission.receive(interaction))
    .on(Events.ShardReady, (shard) => clock.connect(shard))
    .on(Events.ShardResume, (shard) => clock.connect(shard))
    .on(Events.ShardReconnecting, (shard) => clock.disconnect(shard))
    .on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  const dismissed = Promise.race([
    watchToken(client, settings.token).then(
      () => `DISCORD_TOKEN is no longer accepted by Discord. ${TOKEN_CURE}`,
    ),
    new Promise<number>((resolve) => client.once(Events.ShardDisconnect, ({ code }) => resolve(code))).then(
      (code) => `Discord closed the connection for good (${code}). Check DISCORD_TOKEN and SHARD_COUNT.`,
    ),
  ]).then((why) => new StartError(why));

  try {
    const metricsUrl = await monitor.serve(settings);
    await paceLogin(loginLimit, shards.count, log);
    const [[ready]] = await Promise.all([
      once(client, Events.ClientReady) as Promise<[Client<true>]>,
      client.login(settings.token),
    ]);
    keepUp(services, clock, [catchUpWithServers]);
    if (shards.ids.includes(0)) {
      await registerCommands(ready, commands, log, stopping.signal, (has) => monitor.noteCommands(has));
    }
    const notices = await setUpApplication(ready, log);
    return { inviteLink: inviteLink(ready), notices, metricsUrl, dismissed, stop };
  } catch (error) {
    await stop();
    if (error instanceof StartError) throw error;
    throw new StartError(`Cannot connect to Discord (${error}). Check the network and SHARD_COUNT.`);
  }
}
