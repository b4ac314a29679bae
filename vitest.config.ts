import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // node-canvas crashes in worker threads.
    pool: 'forks',
    // Many tests wait on real clocks, so more workers than cores pays.
    maxWorkers: availableParallelism() + 1,
    // Loading discord.js afresh for each file is slow. So no test may mock a module, or leave a spy behind.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    setupFiles: ['tests/seed-properties.ts'],
  },
});
