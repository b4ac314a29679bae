import { waitUntil } from '../wait-until.ts';

/** One holder at a time for each match. */
export class Locks {
  private readonly held = new Map<number, Promise<void>>();

  /** Does the work once the lock is free; a free lock is taken at once. Returns false if `giveUpAt` came first. */
  async hold(matchId: number, work: () => Promise<void>, giveUpAt?: number): Promise<boolean> {
    for (let holder = this.held.get(matchId); holder; holder = this.held.get(matchId)) {
      if (giveUpAt !== undefined && Date.now() >= giveUpAt) return false;
      await (giveUpAt === undefined ? holder : waitUntil(giveUpAt, holder));
    }
    let release = () => {};
    this.held.set(
      matchId,
      new Promise((resolve) => {
        release = resolve;
      }),
    );
    try {
      await work();
      return true;
    } finally {
      this.held.delete(matchId);
      release();
    }
  }

  /** Settles when the present holder, if any, is done. */
  released(matchId: number): Promise<void> | undefined {
    return this.held.get(matchId);
  }

  allReleased(): Promise<unknown> {
    return Promise.all(this.held.values());
  }
}
