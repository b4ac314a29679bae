// A restored database has forgotten the newest matches, but Discord still shows their buttons, which carry their
// numbers. Nobody tells us of a restore, so we notice it from two things that a copy of the database does not bring.
import { statSync } from 'node:fs';
import { SECOND } from '../lib/durations.ts';
import type { Numbers } from './continuity.ts';
import { readJson, sideFile, writeJson } from '../db/side-files.ts';
import type { Store } from '../match/store.ts';

/** Where nothing is left to say which numbers were given out, we skip more than a bot could have used. */
const LEAST_SKIPPED = 1000;
const SKIPPED_PER_SECOND = 10;

/** Whether the database has been restored or moved. If so, it skips the numbers that may be in use. Needs a claim. */
export function recoverFromRestore(store: Store, path: string): boolean {
  const { continuity } = store;
  // That file is never written, and no tool can copy a file's change time.
  const mark = String(statSync(sideFile(path, 'lock'), { bigint: true }).ctimeNs);
  return store.transaction(() => {
    const hasMoved = (continuity.swapHome(mark) ?? mark) !== mark;
    const secondsAway = Math.max(0, Date.now() - (continuity.lastServedAt() ?? Date.now())) / SECOND;
    const gap = hasMoved ? LEAST_SKIPPED + Math.ceil(secondsAway * SKIPPED_PER_SECOND) : 0;
    const noted = readJson<Numbers>(sideFile(path, 'numbers.json')) ?? {};
    const behind = Object.entries(continuity.numbers())
      .map(([name, last]) => ({ name, last, used: Math.max(last, noted[name] ?? 0) + gap }))
      .filter(({ last, used }) => used > last);
    for (const { name, used } of behind) continuity.skipTo(name, used);
    if (behind.length > 0) continuity.resendOpenBoards();
    return behind.length > 0;
  });
}

/** Notes beside the database the numbers that have been given out, as soon as there are new ones. */
export function noteNumbers(
  store: Store,
  path: string,
  signal: AbortSignal,
  onError: (err: unknown) => void,
) {
  const file = sideFile(path, 'numbers.json');
  let newestBoard = store.continuity.numbers().boards ?? 0;
  let isScheduled = false;

  function schedule(): void {
    if (!isScheduled) setImmediate(note);
    isScheduled = true;
  }

  function note(): void {
    isScheduled = false;
    try {
      // Under the write lock, so that processes take turns.
      if (!signal.aborted) store.unsyncedTransaction(() => writeJson(file, store.continuity.numbers()));
    } catch (error) {
      onError(error);
    }
  }

  // Whatever has buttons comes with a new board, but for a match that takes over its players' cards.
  store.changes
    .on('milestone', (_, milestone) => milestone === 'opened' && schedule())
    .on('messageBehind', ({ id }) => {
      if (id > newestBoard) schedule();
      newestBoard = Math.max(newestBoard, id);
    });
}
