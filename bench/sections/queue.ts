import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { joinQueue } from '../../src/features/queue/entries.ts';
import { queueTable } from '../../src/features/queue/index.ts';
import { runQueue } from '../../src/features/queue/matchmaker.ts';
import { FEATURES } from '../../src/features.ts';
import { at } from '../../src/lib/at.ts';
import { MINUTE } from '../../src/lib/durations.ts';
import { median } from '../../src/lib/percentile.ts';
import { openStore, type Store } from '../../src/match/store.ts';
import { isRefusal } from '../../src/text/refusal.ts';
import { mapValues, printTable, sum } from '../support/figures.ts';
import { holdUpsDuring } from '../support/hold-ups.ts';

const SMALL = 1000;
const LARGE = 10_000;

/** Everyone in a long queue is paired in one round: a thousand people, and then ten times as many. */
export async function queue(scale: number): Promise<void> {
  const [few, many] = [Math.round(SMALL * scale), Math.round(LARGE * scale)];
  // The first round warms the code up.
  await measure(few);
  const small = await measure(few);
  const large = await measure(many);
  printTable({
    [`${few} waiting`]: small,
    [`${many} waiting`]: large,
    ratio: mapValues(large, (figure, name) => figure / (small[name] ?? Number.NaN)),
  });
  console.log(
    `n log n would give a ratio of ${((many * Math.log(many)) / (few * Math.log(few))).toFixed(1)}`,
  );
}

async function measure(people: number): Promise<Record<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), 'shortfuse-bench-'));
  const store = openStore(join(folder, 'bench.db'), FEATURES);
  try {
    store.transaction(() => fill(store, people));
    store.shardHeartbeats.record({ ids: [0], count: 1 }, Date.now());
    const { wall, processor } = await holdUpsDuring(() => runQueue(store, pino()));
    return {
      matches: queueTable(store).countPlaying() / 2,
      'round ms': sum(wall),
      'processor ms': sum(processor),
      'hold-up ms: median': median(wall),
      longest: Math.max(...wall),
      'longest, processor': Math.max(...processor),
    };
  } finally {
    store.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Each is in a server of their own, with their card shown, and the ratings are spread over 1,000 points. */
function fill(store: Store, people: number): void {
  for (let number = 1; number <= people; number++) {
    const id = String(number);
    const request = { person: { id, name: `Player ${id}` }, game: 'bomber', pace: 'relaxed' } as const;
    const entry = joinQueue(store, { serverId: id, channelId: id }, request);
    if (isRefusal(entry)) throw new Error(`An entry was refused: ${entry.refusal.key}`);
    queueTable(store).save({
      ...entry,
      rating: 500 + ((number * 7919) % 1000),
      queuedAt: entry.queuedAt - MINUTE,
    });
    store.messages.markPosted(at(store.messages.of('wait', entry.id), 0).id, id, 0);
  }
}
