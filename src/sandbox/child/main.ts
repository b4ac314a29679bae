// The entry of the child process. It says "ready", answers one task, and says "ready" again.
import { readFileSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import { PATIENCE_MILLISECONDS } from '../limits.ts';
import type { Task } from '../protocol.ts';
import { startEngine } from './engine.ts';

const kit = readFileSync(String(process.argv[2]), 'utf8');
let engine = await startEngine(kit);

// If the parent is killed during an endless turn, nobody is left to kill this. A script's timeout ends it instead.
const runTurn = new Script('run()');
const context = createContext();

process.on('message', async (task: Task) => {
  context.run = () => engine.run(task);
  const result = runTurn.runInContext(context, { timeout: PATIENCE_MILLISECONDS });
  await new Promise((sent) => process.send?.(result, sent));
  if (!engine.reset()) engine = await startEngine(kit);
  process.send?.('ready');
});
process.send?.('ready');
