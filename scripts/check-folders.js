// Fails if two folders of the source import each other. Biome sees only circles of files.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** By a pair of folders, one import from the first into the second. */
const imports = new Map();
for (const name of readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts'))) {
  const file = join('src', name);
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from |import\(?\s*)'(\.[^']+)'/g))
    imports.set(`${dirname(file)} ${dirname(join(dirname(file), path))}`, `${file} imports ${path}`);
}

for (const [pair, one] of imports) {
  const [from, to] = pair.split(' ');
  const other = from < to && imports.get(`${to} ${from}`);
  if (!other) continue;
  console.error(`${from} and ${to} import each other:\n  ${one}\n  ${other}`);
  process.exitCode = 1;
}
