import { availableParallelism, constants, loadavg } from 'node:os';
import { Argument, InvalidArgumentError, program } from 'commander';
import { board } from './sections/board.ts';
import { bots } from './sections/bots.ts';
import { crowd } from './sections/crowd.ts';
import { deadlines } from './sections/deadlines.ts';
import { engine } from './sections/engine.ts';
import { history } from './sections/history.ts';
import { jobs } from './sections/jobs.ts';
import { memory } from './sections/memory.ts';
import { overload } from './sections/overload.ts';
import { party } from './sections/party.ts';
import { puzzle } from './sections/puzzle.ts';
import { queue } from './sections/queue.ts';
import { servers } from './sections/servers.ts';
import { tournament } from './sections/tournament.ts';
import { turns } from './sections/turns.ts';

/** A section prints its figures. `scale` multiplies its length or its size. */
const SECTIONS: Record<string, (scale: number) => void | Promise<void>> = {
  engine,
  board,
  puzzle,
  turns,
  crowd,
  memory,
  overload,
  history,
  deadlines,
  servers,
  queue,
  tournament,
  party,
  jobs,
  bots,
};

function readScale(text: string): number {
  const scale = Number(text);
  if (scale >= 0.01 && scale <= 10) return scale;
  throw new InvalidArgumentError('It must be a number from 0.01 to 10.');
}

program
  .name('npm run bench --')
  .description('Measures the real bot over loopback. docs/developers/speed.md explains each section.')
  .addArgument(new Argument('[sections...]', 'all, if none is named').choices(Object.keys(SECTIONS)))
  .option('--scale <factor>', 'shorter or longer runs, such as 0.1 for a quick look', readScale, 1)
  .parse();

// Exiting, unlike dying of the signal, lets each rig clear up.
for (const signal of ['SIGINT', 'SIGTERM'] as const)
  process.once(signal, () => process.exit(128 + constants.signals[signal]));

console.log(`Node ${process.version}, ${availableParallelism()} cores`);
for (const [name, run] of Object.entries(SECTIONS)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  console.log(`\n${name} (load average before it: ${loadavg()[0]?.toFixed(1)})`);
  try {
    await run(program.opts<{ scale: number }>().scale);
  } catch (error) {
    // A machine too slow for one section can still run the others.
    console.error(error);
    process.exitCode = 1;
  }
}
