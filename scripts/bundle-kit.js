// Bundles `shortfuse/kit` into dist/kit.js, one module with no imports, which the sandbox loads for every turn.
import { build } from 'esbuild';

/** The rules hash only a match's seed, which a bot never has. */
const noCrypto = {
  name: 'no-crypto',
  /** @param {import('esbuild').PluginBuild} bundle */
  setup(bundle) {
    bundle.onResolve({ filter: /^node:crypto$/ }, ({ path }) => ({ path, namespace: 'absent' }));
    bundle.onLoad({ filter: /./, namespace: 'absent' }, () => ({
      contents: 'export function hash() { throw new Error("A bot has no seed"); }',
    }));
  },
};

await build({
  entryPoints: ['src/kit/index.ts'],
  outfile: 'dist/kit.js',
  bundle: true,
  format: 'esm',
  platform: 'neutral',
  target: 'es2023',
  minify: true,
  plugins: [noCrypto],
});
