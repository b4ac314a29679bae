import { type ChildProcess, fork } from 'node:child_process';
import { setPriority } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { childFolder, confinement, kitFile } from './confinement.ts';
import { MAX_LOG_LENGTH, MAX_MEMORY_BYTES, MAX_MESSAGE_LENGTH, PATIENCE_MILLISECONDS } from './limits.ts';
import { FAULT_KINDS, type Task, type TurnResult } from './protocol.ts';
import { startStopwatch } from './stopwatch.ts';

/** The child runs strangers' code, so what it says is checked too. */
const Reply = z.object({
  order: z.string().optional(),
  fault: z
    .object({
      kind: z.enum(FAULT_KINDS),
      message: z.string().max(MAX_MESSAGE_LENGTH),
      line: z.int().optional(),
    })
    .optional(),
  log: z.string().max(MAX_LOG_LENGTH),
  memory: z.string().max(MAX_MEMORY_BYTES),
  fuel: z.number(),
});

/** The child ended by itself, or spoke nonsense, in the middle of a turn. */
export class Crash extends Error {}

/** One child, which takes one task at a time. */
export class Child {
  private readonly process: ChildProcess;
  private readonly inbox: unknown[] = [];
  private onNews = () => {};
  private isGivenUp = false;
  private death: Error | undefined;

  constructor(private readonly niceness: number) {
    this.process = fork(join(childFolder(), 'child', 'main.js'), [kitFile()], {
      ...confinement(),
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let stderr = '';
    this.process.stderr?.on('data', (chunk) => {
      stderr = (stderr + chunk).slice(-1000);
    });
    this.process.on('message', (message) => {
      // A result and the "ready" after it are all that can be owed.
      if (this.inbox.push(message) > 2) this.kill('The sandbox spoke out of turn');
      this.onNews();
    });
    this.process.on('error', (error) => this.kill(`The sandbox failed: ${error.message}`));
    this.process.on('close', (code, signal) => this.kill(`The sandbox ended (${signal ?? code}) ${stderr}`));
  }

  get isAlive(): boolean {
    return !this.death;
  }

  kill(reason = 'The sandbox was stopped'): void {
    this.death ??= new Error(reason);
    this.process.kill('SIGKILL');
    this.onNews();
  }

  /** Gives nothing if the bot used up its time, which kills the child. Rejects if the child fails. */
  async run(task: Task, milliseconds: number): Promise<TurnResult | undefined> {
    await this.nextMessage();
    this.lowerPriority();
    const elapsed = startStopwatch(this.process.pid);
    this.process.send(task);

    let isLate = false;
    let isOver = false;
    const check = () => {
      if (isOver) return;
      const left = milliseconds - elapsed();
      isLate = left <= 0;
      if (isLate) this.kill();
      else timer = checkIn(left);
    };
    // If this process was the busy one, an answer is waiting, and is read before an immediate runs.
    const checkIn = (delay: number) => setTimeout(() => setImmediate(check), delay);
    let timer = checkIn(milliseconds);
    try {
      const reply = Reply.parse(await this.nextMessage());
      const isSound = reply.order === undefined ? reply.fault : task.legalOrders.includes(reply.order);
      if (!isSound) throw new Error('The sandbox gave no legal order');
      return reply;
    } catch (error) {
      this.kill();
      if (!isLate) throw this.isGivenUp ? error : new Crash('The sandbox crashed', { cause: error });
    } finally {
      isOver = true;
      clearTimeout(timer);
    }
  }

  private lowerPriority(): void {
    try {
      if (this.process.pid) setPriority(this.process.pid, this.niceness);
    } catch {
      // It is lower already, as under `nice`.
    }
  }

  private async nextMessage(): Promise<unknown> {
    const timer = setTimeout(() => {
      this.isGivenUp = true;
      this.kill('The sandbox does not answer');
    }, PATIENCE_MILLISECONDS);
    if (this.inbox.length === 0 && !this.death)
      await new Promise<void>((resolve) => {
        this.onNews = resolve;
      });
    clearTimeout(timer);
    if (this.death) throw this.death;
    return this.inbox.shift();
  }
}
