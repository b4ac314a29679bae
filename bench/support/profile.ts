import type { Profiler } from 'node:inspector';
import { mapValues, sum } from './figures.ts';

/** By a function's file, in this build and in the release. The first that fits wins. */
const PARTS = {
  'store and SQLite': /better-sqlite3|dist\/src\/(.*\/)?(store|db|sql|messages)[/.]/,
  'discord.js': /node_modules\/(discord\.js|@discordjs|undici|ws)\//,
  'PNG compression': /dist\/src\/.*\/png\.js/,
  painting: /node_modules\/canvas\/|dist\/src\/(.*\/)?(render|drawing|painter|pictures)[/.]/,
  words: /dist\/src\/(.*\/)?(text|words|[\w-]+-words)[/.]/,
  'rules and bots': /dist\/src\/games\//,
  'other own code': /dist\/(src|commands)\//,
};
const [GARBAGE, NODE] = ['garbage', 'Node'];

/** Each part's percentage of the main thread's busy time. Time in Node or another library counts for its caller. */
export function sharesByPart({ nodes }: Profiler.Profile): Record<string, number> {
  const samples = Object.fromEntries([...Object.keys(PARTS), GARBAGE, NODE].map((part) => [part, 0]));
  const callersPart = new Map<number, string>();
  // A caller comes before those that it calls.
  for (const { id, callFrame, hitCount = 0, children = [] } of nodes) {
    if (callFrame.functionName === '(idle)') continue;
    const [own] = Object.entries(PARTS).find(([, files]) => files.test(callFrame.url)) ?? [];
    const isGarbage = callFrame.functionName === '(garbage collector)';
    const part = isGarbage ? GARBAGE : (own ?? callersPart.get(id) ?? NODE);
    samples[part] = (samples[part] ?? 0) + hitCount;
    for (const child of children) callersPart.set(child, part);
  }
  const all = sum(Object.values(samples));
  return mapValues(samples, (count) => (100 * count) / all);
}
