import { copyFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Services } from '../../src/discord/services.ts';
import { joinQueue, setOwnQueue } from '../../src/features/queue/entries.ts';
import { endSeasons } from '../../src/features/seasons/season-ends.ts';
import { seasonTable } from '../../src/features/seasons/store.ts';
import { FEATURES } from '../../src/features.ts';
import { allJobs } from '../../src/match/jobs/all-jobs.ts';
import { forgetPerson, leaveServer, purgeServers } from '../../src/match/jobs/erasure.ts';
import { runJobs } from '../../src/match/jobs/jobs.ts';
import { startOnMessages } from '../../src/match/jobs/server-messages.ts';
import { OPEN_MATCHES_PER_SERVER } from '../../src/match/limits.ts';
import { openStore, type Store } from '../../src/match/store.ts';
import { submit } from '../../src/match/submit.ts';
import { startDuel } from '../support/duel.ts';
import { printTable, sum } from '../support/figures.ts';
import { holdUpsDuring } from '../support/hold-ups.ts';
import { writePast } from '../support/past.ts';
import { withRig } from '../support/rig.ts';

const MATCHES = 20_000;
const SHARDS = { ids: [0], count: 1 };
const VETERAN = '900';

/** Each job whose size follows the data, on a fresh copy of a server where one person has played every match. */
export function jobs(scale: number): Promise<void> {
  return withRig(async ({ databasePath, discord: { general } }) => {
    const serverId = general.server.id;
    const crowd = Math.ceil(OPEN_MATCHES_PER_SERVER * Math.min(1, scale));
    writePast(databasePath, general, [VETERAN, '901'], Math.round(MATCHES * scale), { isOneHost: true });
    const original = openStore(databasePath, FEATURES);
    original.transaction(() => {
      for (let number = 1000; number < 1000 + crowd; number++) {
        const person = { id: `3${number}`, name: 'Waiting' };
        joinQueue(original, { serverId, channelId: general.id }, { person, game: 'bomber', pace: 'daily' });
        seasonTable(original).add({ ladderId: String(number), shardKey: 0, startsAt: 0, endsAt: 1 });
      }
      for (let number = 1000; number < 1000 + crowd; number++) startDuel(original, general, number, 'person');
    });
    const oldest = original.sql.number('SELECT min(matchId) FROM results', {});
    original.close();

    const starts: Record<string, (store: Store) => unknown> = {
      '/forget': (store) => forgetPerson(store, VETERAN),
      'void the oldest match': (store) => submit(store, oldest, { kind: 'void' }),
      'leave the server': (store) => leaveServer(store, serverId),
      'erase the server'(store) {
        store.servers.setRemovedAt(serverId, 0);
        purgeServers(store, SHARDS);
      },
      'change its language': (store) => startOnMessages(store, 'redraw', serverId),
      'change its queue': (store) => setOwnQueue(store, serverId, true),
      'close seasons': (store) => endSeasons(inEveryServer(store)),
    };
    const rows: Record<string, Record<string, number>> = {};
    for (const [index, [name, start]] of Object.entries(starts).entries()) {
      const path = `${databasePath}.${index}`;
      copyFileSync(databasePath, path);
      rows[name] = await measure(path, start);
    }
    printTable(rows);
  });
}

async function measure(path: string, start: (store: Store) => unknown): Promise<Record<string, number>> {
  const store = openStore(path, FEATURES);
  try {
    // Or the first checkpoint would wait for the whole copy to reach the disk.
    store.servers.add('1');
    store.scrubber.scrub();
    const { wall, processor } = await holdUpsDuring(async () => {
      await start(store);
      await setImmediate();
      await runJobs(store, allJobs(store), SHARDS);
    });
    const longest = (times: number[]) => times.reduce((most, time) => Math.max(most, time));
    return {
      'all, s': sum(wall) / 1000,
      'longest hold-up, ms': longest(wall),
      'longest, processor': longest(processor),
    };
  } finally {
    store.close();
  }
}

/** As much of the bot as closing a season uses, where no server has a channel or a role for its winners. */
function inEveryServer(store: Store): Services {
  const client = { guilds: { cache: { has: () => true, get: () => undefined } } };
  return { store, client, shards: SHARDS, signal: new AbortController().signal } as unknown as Services;
}
