import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/lib/package-path.ts';
import { openPage, send } from '../e2e/support/browser.ts';
import { until } from '../e2e/support/until.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const manifest = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

/** Packs a copy that has no scripts: npm would run `prepare`, and that may empty dist under the other tests. */
function pack() {
  const cwd = temporaryFolder();
  for (const path of [...manifest.files, 'README.md', 'LICENSE'])
    cpSync(packagePath(path), join(cwd, path), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const name = execFileSync('npm', ['pack', '--silent', '--offline'], { cwd, encoding: 'utf8' }).trim();
  return readFileSync(join(cwd, name));
}

let tarball: Buffer;

/** Unpacks beside links to the declared dependencies alone, so that nothing is fetched or compiled. */
function install() {
  tarball ??= pack();
  const modules = join(temporaryFolder(), 'node_modules');
  const home = join(modules, manifest.name);
  mkdirSync(home, { recursive: true });
  execFileSync('tar', ['-xzf', '-', '-C', home, '--strip-components=1'], { input: tarball });
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(packagePath('node_modules', name), join(modules, name));
  }
  return home;
}

test('the examples, copied out of the package, find the kit and agree with its types', () => {
  const home = install();
  const cwd = join(home, '../..');
  cpSync(join(home, 'examples'), cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(cwd, 'typo.js'), "import { readBord } from 'shortfuse/kit';");
  const compilerOptions = { checkJs: true, noEmit: true, module: 'nodenext', noImplicitAny: false };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const { stdout } = spawnSync(packagePath('node_modules/.bin/tsc'), { cwd, encoding: 'utf8' });
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^typo\.js.*readBord/)]);
  expect(spawnSync(process.execPath, ['beats-normal.js'], { cwd }).status).toBe(0);
});

test('the package has its manual, and its arena and playground run from another folder', async () => {
  const home = install();
  const manual = readFileSync(join(home, 'README.md'), 'utf8').match(/docs\/[\w/-]+\.\w+/g);
  expect(manual).toContain('docs/hosts/hosting.md');
  expect(manual.filter((page) => !existsSync(join(home, page)))).toEqual([]);

  const main = join(home, manifest.bin.shortfuse);
  const elsewhere = { cwd: temporaryFolder(), env: { PLAYGROUND_PORT: '0' }, stdio: 'pipe' };
  execFileSync(process.execPath, [main, 'new-bot', 'my-bot.js'], elsewhere);
  const arena = [main, 'arena', './my-bot.js', 'easy', '--matches', '1', '--json'];
  expect(JSON.parse(execFileSync(process.execPath, arena, elsewhere))).toMatchObject({
    matches: 1,
    forfeits: 0,
  });

  const playground = spawn(process.execPath, [main, 'playground'], elsewhere);
  const closed = once(playground, 'close');
  onTestFinished(() => playground.kill() && closed);
  let output = '';
  for (const stream of [playground.stdout, playground.stderr]) stream.on('data', (text) => (output += text));
  const [, address] = await until(
    () => /open at (\S+)/.exec(output),
    () => `the playground: ${output}`,
    50_000,
  );
  const page = await openPage(address);
  await send(page, '/play');
  await page.getByRole('img', { name: /Turn 1/ }).evaluate((image) => image.decode());
});
