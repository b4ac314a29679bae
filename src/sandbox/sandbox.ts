import PQueue from 'p-queue';
import { randomStream, type Seed } from '../games/kit/random.ts';
import { MINUTE, SECOND } from '../lib/durations.ts';
import { Child, Crash } from './child-process.ts';
import { TURN_MILLISECONDS } from './limits.ts';
import type { Fault, Task, TurnResult } from './protocol.ts';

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

    /** A turn has no side effects, so it can be tried again. One that brings down two children is the bot's fault. */
    async function play(task: Task): Promise<TurnResult> {
      const failed = (fault: Fault) => ({ fault, log: '', memory: task.memory });
      try {
        const result = await attempt(task).catch(() => attempt(task));
        const message = `Out of time: a turn may take ${milliseconds / SECOND} s.`;
        return result ?? failed({ kind: 'time', message });
      } catch (error) {
        if (isStopped || !(error instanceof Crash)) throw error;
        return failed({ kind: 'error', message: 'The bot crashed its sandbox.' });
      }
    }
    return { end, run: (task: Task) => queue.add(() => play(task)) };
  }
  const lanes = { live: startLane(5), background: startLane(10) };

  return {
    async run({ source, turn, seed, memory: stored, priority = 'live' }) {
      const memory = stored || '{}';
      const random = randomStream(seed);
      const luck = Array.from({ length: 4 }, () => random.below(2 ** 32));
      const { legalOrders } = turn;
      return lanes[priority].run({
        source,
        turn: JSON.stringify(turn),
        memory,
        legalOrders,
        luck,
      });
    },

    stop() {
      isStopped = true;
      for (const lane of Object.values(lanes)) lane.end();
    },
  };
}
