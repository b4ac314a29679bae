import { setImmediate } from 'node:timers/promises';
import type { Log } from '../../config/log.ts';
import { HOUR } from '../../lib/durations.ts';
import type { Store } from '../../match/store.ts';
import { LONGEST_GAP } from '../../match/upkeep/clock.ts';
import { endFailed } from './entries.ts';
import { pair, releaseOrRequeue, timeOut } from './meeting.ts';
import { pairings } from './rules.ts';
import type { Candidate, Queue, QueueEntry } from './store.ts';
import { queueTable } from './store.ts';

/** How many entries are read, and how many pairs written, before taps get their turn. */
const READ_BATCH = 500;
const WRITE_BATCH = 5;

/** A pair is avoided if they met in one of a person's last few matches, and not long ago. */
const RECENT_MATCHES = 3;
const RECENT_TIME = 6 * HOUR;

/**
 * One round of the queue's work. Every process runs it on every queue, so none depends on another; each write
 * checks that what it read still holds.
 */
export async function runQueue(store: Store, log: Log): Promise<void> {
  /** Each is read again under the lock, which is not taken while there is nothing to do. */
  async function drain(
    next: () => QueueEntry | undefined,
    handle: (store: Store, entry: QueueEntry) => void,
  ) {
    for (let due = next(); due; due = next()) {
      const { id } = due;
      try {
        store.unsyncedTransaction(() => {
          const entry = next();
          if (entry?.id === id) handle(store, entry);
        });
      } catch (err) {
        endFailed(store, log, [id], err);
      }
      await setImmediate();
    }
  }

  const entries = queueTable(store);
  await drain(() => entries.nextToRelease(), releaseOrRequeue);
  await drain(() => entries.nextOverdue(Date.now()), timeOut);
  for (const queue of entries.pairableQueues()) await pairQueue(store, log, queue);
}

async function pairQueue(store: Store, log: Log, queue: Queue): Promise<void> {
  const candidates = await readCandidates(store, queue);
  const now = Date.now();
  const recentOpponentsOf = (userId: string) =>
    queueTable(store).recentOpponents(userId, RECENT_MATCHES, now - RECENT_TIME);
  for (const batch of inBatches(pairings(candidates, now, recentOpponentsOf))) {
    // Synced, since people are about to be shown this match's number.
    const commits = batch.map(([first, second]) =>
      store
        .sharedTransaction(() => pair(store, first.id, second.id))
        .catch((err) => endFailed(store, log, [first.id, second.id], err)),
    );
    await Promise.all(commits);
  }
}

async function readCandidates(store: Store, queue: Queue): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (;;) {
    const page = queueTable(store).candidates(
      queue,
      Date.now() - LONGEST_GAP,
      candidates.at(-1)?.id ?? 0,
      READ_BATCH,
    );
    candidates.push(...page);
    await setImmediate();
    if (page.length < READ_BATCH) return candidates;
  }
}

function* inBatches<Item>(items: Iterable<Item>): Generator<Item[]> {
  const batch: Item[] = [];
  for (const item of items) if (batch.push(item) === WRITE_BATCH) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}
