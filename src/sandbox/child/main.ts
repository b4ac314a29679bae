// The entry of the child process. It says "ready", answers one task, and says "ready" again.
import { readFileSync } from 'node:fs';
import type { Task } from '../protocol.ts';
import { startEngine } from './engine.ts';

const kit = readFileSync(String(process.argv[2]), 'utf8');
let engine = await startEngine(kit);

process.on('message', async (task: Task) => {
  const result = engine.run(task);
  await new Promise((sent) => process.send?.(result, sent));
  if (!engine.reset()) engine = await startEngine(kit);
  process.send?.('ready');
});
process.send?.('ready');
