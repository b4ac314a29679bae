import { setTimeout as sleep } from 'node:timers/promises';
import { faultOf, isStoreUnavailable } from './db/faults.ts';
import { isOnShards } from './db/shards.ts';
import { archiveThreads } from './discord/delivery/archiving.ts';
import type { Services } from './discord/services.ts';
import { SECOND } from './lib/durations.ts';
import { allJobs } from './match/jobs/all-jobs.ts';
import { purgeServers } from './match/jobs/erasure.ts';
import { runJobs } from './match/jobs/jobs.ts';
import type { Clock } from './match/upkeep/clock.ts';
import { processFinishedMatches, removeOldPractice } from './match/upkeep/finishes.ts';
import { watchForBrokenMatches } from './match/upkeep/set-aside.ts';

const BETWEEN_ROUNDS = 0.5 * SECOND;

/** A whole channel is watching for a turn on the beat to close. */
const BETWEEN_BEAT_CHECKS = 0.05 * SECOND;

/** A disk that is full or failing gains nothing from more tries. */
const AFTER_A_FAILED_WRITE = 2 * SECOND;

type Chore = () => unknown;

/**
 * Does whatever the database says is owed: deadlines, bots' orders, boards. This process's own writes wake their
 * work at once; the rounds are what make a restart, a failed write or another process's change come right.
 */
export function keepUp(services: Services, clock: Clock, moreChores: readonly Chore[]): void {
  const { store, bots, publisher, sweeper, shards, signal, log } = services;
  store.changes
    .on('messageBehind', ({ id, shardKey }) => isOnShards(shards, shardKey) && publisher.publish(id))
    .on('botsDue', ({ id, shardKey }) => isOnShards(shards, shardKey) && bots.wake(id))
    // Nobody's order could be saved, so nobody may lose the time.
    .on('fault', (fault) => fault !== 'damaged' && clock.oweTime());

  const chores = [
    watchForBrokenMatches(store, log),
    () => clock.tick(),
    () => store.matches.idsAwaitingBots(shards).map((id) => bots.wake(id)),
    () => store.messages.idsBehind(shards, Date.now()).map((id) => publisher.publish(id)),
    () =>
      processFinishedMatches(store, shards, (err, matchId) =>
        log.error({ err, matchId }, 'Work on a finished match failed'),
      ),
    () => removeOldPractice(store),
    () => archiveThreads(services, shards),
    () => sweeper.sweep(shards),
    () => store.messages.removeExpiredPrivate(Date.now()),
    () => runJobs(store, allJobs(store), shards, signal),
    () => purgeServers(store, shards),
    () => store.scrubber.retry(),
    () => services.recovery.recordPosts(),
    ...moreChores,
    ...services.features.flatMap(({ chores = [] }) => chores.map((chore) => () => chore(services))),
  ];
  let restUntil = 0;

  /** Each chore has a loop of its own, so one that waits holds up no other. */
  async function repeat(chore: Chore, usualPause = BETWEEN_ROUNDS): Promise<void> {
    while (!signal.aborted) {
      let pause = usualPause;
      try {
        if (performance.now() >= restUntil) await store.retryWhileLocked(chore);
      } catch (err) {
        if (signal.aborted) return;
        log.error({ err }, 'Upkeep failed');
        pause = BETWEEN_ROUNDS;
        const fault = faultOf(err);
        if (fault) store.changes.emit('fault', fault);
        if (isStoreUnavailable(err)) restUntil = performance.now() + AFTER_A_FAILED_WRITE;
      }
      await sleep(pause, undefined, { ref: false });
    }
  }

  for (const chore of chores) void repeat(chore);
  void repeat(() => clock.tickBeats(() => publisher.whenDrawn()), BETWEEN_BEAT_CHECKS);
}
