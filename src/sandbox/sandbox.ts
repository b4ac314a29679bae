import PQueue from 'p-queue';
import { randomStream, type Seed } from '../games/kit/random.ts';
import { MINUTE, SECOND } from '../lib/durations.ts';
import { Child } from './child-process.ts';
import { TURN_MILLISECONDS } from './limits.ts';
import type { Task, TurnResult } from './protocol.ts';

/** `live` is for a turn that a person waits on. */
export type Priority = 'live' | 'background';

export interface BotTurn {
  readonly source: string;
  /** What the bot is told, as `turnFor` gives it. */
  readonly turn: { readonly legalOrders: readonly string[] };
  /** For this seat and turn alone, never the match's own. */
  readonly seed: Seed;
  /** As the last turn gave it back. With none, `turn.memory` is `{}`. */
  readonly memory?: string | null;
  /** `live` unless given. */
  readonly priority?: Priority;
}

export interface Sandbox {
  /** Rejects only if the sandbox was stopped or cannot run, never for what a bot does. */
  run(turn: BotTurn): Promise<TurnResult>;
  stop(): void;
}

/** Each priority has its own child, so that a person never waits behind background work. */
export function startSandbox({ milliseconds = TURN_MILLISECONDS, idleMilliseconds = MINUTE } = {}): Sandbox {
  let isStopped = false;

  function startLane(niceness: number) {
    const queue = new PQueue({ concurrency: 1 });
    let child: Child | undefined;
    let idleTimer: NodeJS.Timeout | undefined;
    const end = () => {
      clearTimeout(idleTimer);
      child?.kill();
    };
    queue.on('active', () => clearTimeout(idleTimer));
    queue.on('idle', () => {
      idleTimer = setTimeout(end, idleMilliseconds).unref();
    });

    async function attempt(task: Task) {
      if (isStopped) throw new Error('The sandbox was stopped');
      if (!child?.isAlive) child = new Child(niceness);
      return child.run(task, milliseconds);
    }
    // A turn has no side effects, so one whose child died is tried again on a fresh one.
    return { end, run: (task: Task) => queue.add(() => attempt(task).catch(() => attempt(task))) };
  }
  const lanes = { live: startLane(5), background: startLane(10) };

  return {
    async run({ source, turn, seed, memory: stored, priority = 'live' }) {
      const memory = stored || '{}';
      const random = randomStream(seed);
      const luck = Array.from({ length: 4 }, () => random.below(2 ** 32));
      const { legalOrders } = turn;
      const result = await lanes[priority].run({
        source,
        turn: JSON.stringify(turn),
        memory,
        legalOrders,
        luck,
      });
      const message = `Out of time: a turn may take ${milliseconds / SECOND} s.`;
      return result ?? { fault: { kind: 'time', message }, log: '', memory };
    },

    stop() {
      isStopped = true;
      for (const lane of Object.values(lanes)) lane.end();
    },
  };
}
