// Vitest's global set-up. Tests start the bot dozens of times, and half of a start is finding and opening its modules.
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** Bundles the built program for `openHost`. The tests of the package and of upgrades start it as it ships. */
export async function setup({ provide }) {
  const outdir = mkdtempSync(join(tmpdir(), 'shortfuse-'));
  const mainUrl = JSON.stringify(pathToFileURL('dist/src/main.js'));
  await build({
    entryPoints: ['dist/src/main.js', 'dist/src/running.js'],
    outdir,
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    // These are native, or load files of their own.
    external: ['better-sqlite3', 'canvas', 'pino', 'piscina', 'zlib-sync'],
    define: { 'import.meta.url': mainUrl },
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(${mainUrl});` },
  });
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');
  symlinkSync(resolve('node_modules'), join(outdir, 'node_modules'));
  provide('main', join(outdir, 'main.js'));
  return () => rmSync(outdir, { recursive: true });
}
