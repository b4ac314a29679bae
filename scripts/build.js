// Compiles into an empty dist, unless nothing has changed since the last build. `npm run build` puts tsc on the PATH.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** dist is among them, so that a stray or missing file there counts as a change. */
const WATCHED = [
  'src',
  'commands',
  'bench',
  'scripts',
  'assets',
  'tsconfig.json',
  'package-lock.json',
  'dist',
];
const STEPS = ['tsc', 'tsc -p src/playground/page', 'tsc -p src/kit'];
const LAST_BUILD = join('dist', '.fingerprint');

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!existsSync(path) || path === LAST_BUILD) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

function fingerprint() {
  const hash = createHash('sha256');
  for (const file of WATCHED.flatMap(filesAt).sort()) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

if (!existsSync(LAST_BUILD) || readFileSync(LAST_BUILD, 'utf8') !== fingerprint()) {
  rmSync('dist', { recursive: true, force: true });
  const { status } = spawnSync(STEPS.join(' && '), { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(1);
  await import('./bundle-kit.js');
  writeFileSync(LAST_BUILD, fingerprint());
}
