import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packagePath } from '../lib/package-path.ts';

const PACKAGES = [
  'quickjs-emscripten-core',
  '@jitl/quickjs-wasmfile-release-sync',
  '@jitl/quickjs-ffi-types',
];

export const childFolder = () => realpathSync(packagePath('dist/src/sandbox'));
export const kitFile = () => realpathSync(packagePath('dist/kit.js'));

/** How the child is forked: with no environment, and able to read only its own code. */
export function confinement(knownFlags: ReadonlySet<string> = process.allowedNodeEnvironmentFlags) {
  // Node 20 knows only the second, and Node 24 only the first.
  const permission = ['--permission', '--experimental-permission'].find((flag) => knownFlags.has(flag));
  const searched = createRequire(import.meta.url).resolve.paths('package') ?? [];
  const packages = searched
    .flatMap((folder) => PACKAGES.map((name) => join(folder, name)))
    .filter(existsSync);
  const folders = [childFolder(), ...packages];
  const readable = [kitFile(), ...folders.map((folder) => join(folder, '*'))];
  return {
    env: {},
    cwd: childFolder(),
    execArgv: [
      ...(permission ? [permission, ...readable.map((path) => `--allow-fs-read=${path}`)] : []),
      // Following a linked node_modules would take the right to read all of it.
      '--preserve-symlinks',
      '--disallow-code-generation-from-strings',
      '--no-warnings',
      '--max-old-space-size=192',
      '--max-semi-space-size=2',
    ],
  };
}
