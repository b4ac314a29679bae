import { once } from 'node:events';
import { type Client, Events } from 'discord.js';
import { COMMANDS } from '../commands/list.ts';
import { Channels } from './discord/channels.ts';
import { Chatter } from './discord/chatter.ts';
import { chooseShards, createClient, registerCommands } from './discord/client.ts';
import { Courier } from './discord/courier.ts';
import { Lifeline } from './discord/lifeline.ts';
import { Notes } from './discord/notes.ts';
import { inviteLink } from './discord/permissions.ts';
import { Publisher } from './discord/publisher.ts';
import { Router } from './discord/router.ts';
import { watchServers } from './discord/server-events.ts';
import type { Services } from './discord/services.ts';
import { SECOND } from './durations.ts';
import type { Log } from './log.ts';
import { BotRunner } from './match/bot-runner.ts';
import { Clock } from './match/clock.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';
import { openStore } from './store/store.ts';
import { keepUp } from './upkeep.ts';
import { waitUntil } from './wait-until.ts';
import { startStudio } from './workers/studio.ts';
import { startThinkers } from './workers/thinkers.ts';

/** How long a stop waits for answers in flight. Whatever it cuts short is in the database for the next start. */
const GRACE = 3 * SECOND;

export interface Bot {
  readonly inviteLink: string;
  /** Settles, with the close code, if Discord hangs up for good. */
  readonly dismissed: Promise<number>;
  stop(): Promise<void>;
}

/** Builds the parts, connects them to Discord, and takes up the stored matches where they were left. */
export async function startBot(settings: Settings & { token: string }, log: Log): Promise<Bot> {
  const shards = await chooseShards(settings);
  const store = openStore(settings.databasePath);
  const client = createClient(settings.apiUrl, shards);
  const onError = (err: unknown, matchId?: number) => log.error({ err, matchId }, 'Work on a match failed');

  const channels = new Channels(client.rest, shards);
  const chatter = new Chatter();
  const publisher = new Publisher(store, new Courier(store, client, channels, chatter, log), channels, log);
  const thinkers = startThinkers(log);
  const { think } = thinkers;
  const studio = startStudio();
  const bots = new BotRunner(store, { think, onError, onTurnPlayed: (id) => publisher.publish(id) });
  const lifeline = new Lifeline(client, log);
  const clock = new Clock(store, shards.count, { onError, isReachable: () => lifeline.isWhole() });
  const services: Services = { store, publisher, bots, think, studio, notes: new Notes(client.rest), log };
  const router = new Router(services, {
    commands: COMMANDS,
    tapsPerSecond: settings.tapsPerSecond,
    onStoreUnavailable: () => clock.oweTime(),
  });

  const stopping = new AbortController();
  async function stop(): Promise<void> {
    stopping.abort();
    clock.stop();
    client.removeAllListeners(Events.InteractionCreate);
    const giveUpAt = Date.now() + GRACE;
    await waitUntil(giveUpAt, router.drained());
    bots.stop();
    await waitUntil(giveUpAt, publisher.stop());
    studio.stop();
    await Promise.all([waitUntil(Date.now() + GRACE, client.destroy()), thinkers.stop()]);
    store.close();
  }

  watchServers(client, shards.count, services, chatter);
  client
    .on(Events.InteractionCreate, (interaction) => router.receive(interaction))
    .on(Events.ShardReady, (shard) => clock.connect(shard))
    .on(Events.ShardResume, (shard) => clock.connect(shard))
    .on(Events.ShardReconnecting, (shard) => clock.disconnect(shard))
    .on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  const dismissed = new Promise<number>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => resolve(code)),
  );

  try {
    const [[ready]] = await Promise.all([
      once(client, Events.ClientReady) as Promise<[Client<true>]>,
      client.login(settings.token),
    ]);
    if (shards.ids.includes(0)) await registerCommands(ready, COMMANDS);
    void keepUp(services, clock, shards, stopping.signal);
    return { inviteLink: inviteLink(ready), dismissed, stop };
  } catch (error) {
    await stop();
    throw new StartError(`Cannot connect to Discord (${error}). Check the network and SHARD_COUNT.`);
  }
}
