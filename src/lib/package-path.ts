import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('shortfuse/package.json'));

/** A file that ships with the package, wherever it is installed and whatever the working directory. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
