import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/lib/package-path.ts';
import { temporaryFolder } from '../temporary-folder.ts';

/** A project of three files with the same layout as ours, built once. */
function builtProject() {
  const cwd = temporaryFolder();
  const path = (file) => join(cwd, file);
  const write = (file, text) => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), text);
  };
  const env = { PATH: `${packagePath('node_modules/.bin')}${delimiter}${process.env.PATH}` };
  const build = () => spawnSync(process.execPath, [packagePath('scripts/build.js')], { cwd, env }).status;

  const compilerOptions = { rootDir: '.', outDir: 'dist', lib: ['es5'], skipLibCheck: true };
  write('tsconfig.json', JSON.stringify({ compilerOptions }));
  write('src/playground/page/tsconfig.json', '{ "extends": "../../../tsconfig.json" }');
  write('src/playground/page/main.ts', 'export const size = 1;');
  write('src/kit/tsconfig.json', '{ "extends": "../../tsconfig.json" }');
  write('src/kit/index.ts', 'export {};');
  write('src/old.ts', 'export {};');
  expect(build()).toBe(0);
  return { path, write, build };
}

const COMPILED = 'dist/src/playground/page/main.js';

test('the build compiles again only after a change, and fails for as long as the source is wrong', () => {
  const { path, write, build } = builtProject();
  const builtAt = statSync(path(COMPILED)).mtimeMs;
  build();
  expect(statSync(path(COMPILED)).mtimeMs).toBe(builtAt);

  write('src/playground/page/main.ts', 'export const size: string = 2;');
  expect([build(), build()]).toEqual([1, 1]);
  expect(readFileSync(path(COMPILED), 'utf8')).toContain('size = 2');
});

test('the build leaves nothing in dist that has no source', () => {
  const { path, write, build } = builtProject();
  write('dist/stray.js', '');
  build();
  expect(['dist/stray.js', 'dist/src/old.js'].map(path).map(existsSync)).toEqual([false, true]);
  rmSync(path('src/old.ts'));
  build();
  expect(['dist/src/old.js', COMPILED].map(path).map(existsSync)).toEqual([false, true]);
});
