import release from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core';
import { FUEL, MAX_HEAP_MB, MAX_LOG_LENGTH, MAX_MEMORY_BYTES, MAX_STACK_BYTES } from '../limits.ts';
import type { Fault, Task, TurnResult } from '../protocol.ts';
import * as faults from './faults.ts';
import { PRELUDE } from './prelude.ts';

/** Node's types leave it out. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer; grow(): number };
};

const MB = 1024 * 1024;
const PAGE_BYTES = 64 * 1024;
/** Room for QuickJS's own stack and data, and for the kit. */
const ENGINE_MB = 6;
/** How often QuickJS calls the interrupt handler. */
const STEPS_A_CHECK = 10_000;

/** Unwinds to the end of the turn with what the bot threw. */
class Thrown {
  constructor(readonly value: QuickJSHandle) {}
}

const freshTurn = () => ({
  fuel: 0,
  /** Where the fuel ran out. */
  fuelLine: undefined as number | undefined,
  log: '',
  isFull: false,
  isLoading: true,
  refusedImport: undefined as string | undefined,
});

/**
 * QuickJS with the kit loaded. All its state is in one WebAssembly memory, and `reset` puts every byte of that back.
 * So a turn leaves nothing behind, no handle needs freeing, and the kit is compiled only once.
 */
export async function startEngine(kit: string) {
  let turn = freshTurn();
  let isBroken = false;

  // QuickJS's own memory limit misses most allocations, so the memory itself is fixed.
  const pages = ((ENGINE_MB + MAX_HEAP_MB) * MB) / PAGE_BYTES;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  wasmMemory.grow = () => {
    turn.isFull = true;
    throw new RangeError('The memory is full');
  };
  // The package's types describe its CommonJS build.
  const variant = newVariant(release as unknown as QuickJSSyncVariant, { wasmMemory });
  const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime();
  runtime.setMaxStackSize(MAX_STACK_BYTES);
  runtime.setInterruptHandler(() => {
    // The interruption's own trace would name the line before a loop, whenever it fell on the jump back.
    if (turn.fuel === FUEL - STEPS_A_CHECK) turn.fuelLine = presentLine();
    turn.fuel = Math.min(FUEL, turn.fuel + STEPS_A_CHECK);
    return turn.fuel === FUEL || turn.isFull;
  });
  runtime.setModuleLoader(
    (name) => {
      turn.refusedImport ??= name;
      return { error: new Error('No such module') };
    },
    (_importer, name) => name,
  );

  const vm = runtime.newContext();
  const [nothing, yes, no] = [vm.undefined, vm.true, vm.false];
  const write = vm.newFunction('write', (text) => {
    if (turn.log.length <= MAX_LOG_LENGTH) turn.log += `${vm.getString(text)}\n`;
    return turn.log.length <= MAX_LOG_LENGTH ? yes : no;
  });
  const prelude = vm.evalCode(PRELUDE, 'prelude.js', { type: 'global' }).unwrap();
  const helpers = vm.callFunction(prelude, nothing, write, vm.newNumber(MAX_LOG_LENGTH + 1)).unwrap();
  vm.evalCode(kit, faults.KIT, { type: 'module' }).unwrap();

  const bytes = new Uint8Array(wasmMemory.buffer);
  const words = new Int32Array(wasmMemory.buffer);
  let used = words.length;
  while (words[used - 1] === 0) used--;
  const snapshot = bytes.slice(0, used * words.BYTES_PER_ELEMENT);

  function call(helper: string, argument: QuickJSHandle = nothing): string {
    const result = vm.callFunction(vm.getProp(helpers, helper), nothing, argument);
    if (result.error) throw new Thrown(result.error);
    return vm.typeof(result.value) === 'string' ? vm.getString(result.value) : '';
  }

  /** That of the bot's last call or lookup. It runs none of the bot's code, and throws nothing into QuickJS. */
  function presentLine(): number | undefined {
    const trace = vm.callFunction(vm.getProp(helpers, 'here'), nothing);
    return !trace.error && vm.typeof(trace.value) === 'string'
      ? faults.lineIn(vm.getString(trace.value))
      : undefined;
  }

  /** The file's default export, if that is a function. */
  function load(source: string): QuickJSHandle | undefined {
    const loaded = vm.evalCode(source, faults.BOT_FILE, { type: 'module' });
    if (loaded.error) throw new Thrown(loaded.error);
    turn.isLoading = false;
    // A module that awaits at its top level is a promise.
    while (runtime.hasPendingJob() && turn.fuel < FUEL && !turn.isFull) runtime.executePendingJobs(1);
    const state = vm.getPromiseState(loaded.value);
    if (state.type === 'rejected') throw new Thrown(state.error);
    const bot = state.type === 'fulfilled' ? vm.getProp(state.value, 'default') : nothing;
    return vm.typeof(bot) === 'function' ? bot : undefined;
  }

  function play(task: Task): { order: string; memory: string } | Fault {
    call('begin', vm.newString(`[${task.turn.slice(0, -1)},"memory":${task.memory}},[${task.luck}]]`));
    const bot = load(task.source);
    if (!bot) return faults.noFunction();
    const answer = JSON.parse(call('play', bot));
    if (answer.isPromise) return faults.badAnswer('a promise, as an async function does', task.legalOrders);
    if (typeof answer.order !== 'string') return faults.badAnswer(String(answer.other), task.legalOrders);
    const typed = answer.order.trim().replace(/\s+/g, ' ').toLowerCase();
    const order = task.legalOrders.find((legal) => legal.toLowerCase() === typed);
    if (!order) return faults.badAnswer(JSON.stringify(answer.order), task.legalOrders);
    const memory = call('remember');
    const size = Buffer.byteLength(memory);
    return size > MAX_MEMORY_BYTES ? faults.memoryTooLarge(size) : { order, memory };
  }

  function explain(error: unknown, source: string): Fault {
    if (error instanceof Thrown) {
      try {
        const line = faults.lineIn(call('trace', error.value));
        return faults.thrown(call('describe', error.value), line, turn.isLoading, source);
      } catch (second) {
        if (!(second instanceof Thrown)) return explain(second, source);
        return faults.fault('error', 'The bot threw something that cannot be shown.');
      }
    }
    // This may have cut through WebAssembly, whose stack pointer is not in the snapshot.
    isBroken = true;
    return error instanceof RangeError
      ? faults.outOfStack()
      : faults.fault('error', 'The bot broke its engine.');
  }

  /** A limit that was passed counts even if the bot caught the error. */
  function limitPassed(source: string, line?: number): Fault | undefined {
    if (turn.isFull) return faults.outOfMemory(line);
    if (turn.fuel === FUEL) return faults.outOfFuel(turn.fuelLine ?? line);
    if (turn.refusedImport !== undefined) return faults.badImport(turn.refusedImport, source);
  }

  return {
    run(task: Task): TurnResult {
      turn = freshTurn();
      let played: ReturnType<typeof play>;
      try {
        played = play(task);
      } catch (error) {
        played = explain(error, task.source);
      }
      played = limitPassed(task.source, 'kind' in played ? played.line : undefined) ?? played;
      const { fuel, log: whole } = turn;
      const log = whole.length > MAX_LOG_LENGTH ? `${whole.slice(0, MAX_LOG_LENGTH - 1)}…` : whole.trimEnd();
      return 'kind' in played ? { fault: played, log, memory: task.memory, fuel } : { ...played, log, fuel };
    },

    /** False if the engine cannot be used again. */
    reset(): boolean {
      bytes.fill(0, snapshot.length).set(snapshot);
      return !isBroken;
    },
  };
}
