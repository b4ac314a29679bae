import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { SHORT_LIVED } from './tests/short-lived.ts';

const ROOT = import.meta.dirname;

/** Gives tests the compiled modules, which Node loads itself. Through Vite, each use of an import calls a getter. */
const compiled: Plugin = {
  name: 'compiled',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer || !/^\..*\.ts$/.test(source)) return;
    const path = relative(ROOT, resolve(importer, '..', source));
    if (!path.startsWith('tests')) return join(ROOT, 'dist', path.replace(/ts$/, 'js'));
  },
};

/** These scripts build first. A bare `vitest` reads the sources, since dist may be out of date. */
const isJustBuilt = ['test', 'test:kill'].includes(process.env.npm_lifecycle_event ?? '');

const SLOW = /e2e|package|page|sandbox|examples|arena|animation|released/;

/** Files that wait or play many matches go first, so that the short ones fill the gaps and the end. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isSlow = ({ moduleId }: TestSpecification) => SLOW.test(relative(ROOT, moduleId));
    return (await super.sort(files)).sort((a, b) => Number(isSlow(b)) - Number(isSlow(a)));
  }
}

export default defineConfig({
  plugins: isJustBuilt ? [compiled] : [],
  test: {
    include: ['tests/**/*.test.ts'],
    server: { deps: { external: [/\/dist\/.+\.js$/] } },
    // node-canvas crashes in worker threads.
    pool: 'forks',
    // Many tests wait on real clocks, so more workers than cores pays.
    maxWorkers: availableParallelism() + 2,
    sequence: { sequencer: SlowFirst },
    execArgv: SHORT_LIVED,
    // Loading discord.js afresh for each file is slow. So no test may mock a module, or leave a spy behind.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    globalSetup: isJustBuilt ? ['tests/e2e/faults/bundle.ts'] : [],
    setupFiles: ['tests/seed-properties.ts'],
  },
});
