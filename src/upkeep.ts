import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from './discord/services.ts';
import { SECOND } from './durations.ts';
import type { Clock } from './match/clock.ts';
import { purgeServers } from './match/erasure.ts';
import { isStoreUnavailable } from './store/database.ts';
import type { Shards } from './store/sql.ts';

const BETWEEN_ROUNDS = 0.5 * SECOND;

/** Each try at a locked database blocks the process, and taps must still be answered. */
const AFTER_A_FAILED_WRITE = 2 * SECOND;

/**
 * Does whatever the database says is owed: deadlines, bots' orders, boards. Taps do their own share at once;
 * this is what makes a restart, a failed write or another process's change come right by itself.
 */
export async function keepUp(
  { store, bots, publisher, log }: Services,
  clock: Clock,
  shards: Shards,
  signal: AbortSignal,
): Promise<void> {
  const chores = [
    () => clock.tick(),
    () => store.matches.idsAwaitingBots(shards).map((id) => bots.wake(id)),
    () => store.boards.idsBehind(shards).map((id) => publisher.publish(id)),
    () => purgeServers(store, shards),
  ];

  /** Returns how long to rest. */
  async function round(): Promise<number> {
    for (const chore of chores) {
      try {
        if (!signal.aborted) await chore();
      } catch (err) {
        log.error({ err }, 'Upkeep failed');
        if (!isStoreUnavailable(err)) continue;
        clock.oweTime();
        return AFTER_A_FAILED_WRITE;
      }
    }
    return BETWEEN_ROUNDS;
  }

  while (!signal.aborted) await sleep(await round(), undefined, { ref: false });
}
