import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events } from 'discord.js';
import { COMMANDS } from '../commands/list.ts';
import { Channels } from './discord/channels.ts';
import { Chatter } from './discord/chatter.ts';
import { chooseShards, createClient, registerCommands } from './discord/client.ts';
import { Courier } from './discord/courier.ts';
import { Notes } from './discord/notes.ts';
import { inviteLink } from './discord/permissions.ts';
import { Publisher } from './discord/publisher.ts';
import { Router } from './discord/router.ts';
import { reviewPermissions, watchServers } from './discord/server-events.ts';
import type { Services } from './discord/services.ts';
import { SECOND } from './durations.ts';
import type { Log } from './log.ts';
import { BotRunner } from './match/bot-runner.ts';
import { Clock } from './match/clock.ts';
import { purgeServers, reconcileServers } from './match/erasure.ts';
import type { Settings } from './settings.ts';
import type { Shards } from './store/sql.ts';
import { openStore } from './store/store.ts';
import { waitUntil } from './wait-until.ts';
import { startStudio } from './workers/studio.ts';
import { startThinkers } from './workers/thinkers.ts';

const TICK = 0.5 * SECOND;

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
  const clock = new Clock(store, shards.count, { onError, isReachable: () => channels.isReachable() });
  const services: Services = { store, publisher, bots, think, studio, notes: new Notes(client.rest), log };
  const router = new Router(services, {
    commands: COMMANDS,
    tapsPerSecond: settings.tapsPerSecond,
    onStoreUnavailable: () => clock.oweTime(),
  });

  const stopping = new AbortController();
  async function stop(): Promise<void> {
    stopping.abort();
    client.removeAllListeners(Events.InteractionCreate);
    const giveUpAt = Date.now() + GRACE;
    await waitUntil(giveUpAt, router.drained());
    bots.stop();
    await waitUntil(giveUpAt, publisher.stop());
    studio.stop();
    await Promise.all([client.destroy(), thinkers.stop()]);
    store.close();
  }

  watchServers(client, services, chatter);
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
    reconcileServers(store, shards, (id) => client.guilds.cache.has(id));
    for (const guild of client.guilds.cache.values()) reviewPermissions(guild, services);
    void keepUp(services, clock, shards, stopping.signal);
    return { inviteLink: inviteLink(ready), dismissed, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/**
 * Does whatever the database says is owed: deadlines, bots' orders, boards. Taps do their own share at once;
 * this is what makes a restart, a failed write or another process's change come right by itself.
 */
async function keepUp(
  { store, bots, publisher, log }: Services,
  clock: Clock,
  shards: Shards,
  signal: AbortSignal,
) {
  const chores = [
    () => clock.tick(),
    () => store.matches.idsAwaitingBots(shards).map((id) => bots.wake(id)),
    () => store.boards.idsBehind(shards).map((id) => publisher.publish(id)),
    () => purgeServers(store, shards),
    () => sleep(TICK, undefined, { signal }),
  ];
  while (!signal.aborted) {
    for (const chore of chores) {
      try {
        if (!signal.aborted) await chore();
      } catch (err) {
        if (!signal.aborted) log.error({ err }, 'Upkeep failed');
      }
    }
  }
}
