import { setImmediate } from 'node:timers/promises';
import { waitUntil } from '../../lib/wait-until.ts';

/** One holder at a time for each key. */
export class Locks<Key> {
  private readonly held = new Map<Key, Promise<void>>();

  /** Does the work once the lock is free; a free lock is taken at once. Returns false if `giveUpAt` came first. */
  async hold(key: Key, work: () => Promise<void>, giveUpAt?: number): Promise<boolean> {
    for (let holder = this.held.get(key); holder; holder = this.held.get(key)) {
      if (giveUpAt !== undefined && performance.now() >= giveUpAt) return false;
      await (giveUpAt === undefined ? holder : waitUntil(giveUpAt, holder));
    }
    let release = () => {};
    this.held.set(
      key,
      new Promise((resolve) => {
        release = resolve;
      }),
    );
    try {
      await work();
      return true;
    } finally {
      this.held.delete(key);
      release();
    }
  }

  /** Settles when the lock is free, and everyone who was waiting for it has had it. */
  async idle(key: Key): Promise<void> {
    do {
      await this.held.get(key);
      await setImmediate();
    } while (this.held.has(key));
  }

  allReleased(): Promise<unknown> {
    return Promise.all(this.held.values());
  }
}
