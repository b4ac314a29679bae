import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/lib/package-path.ts';

/** The commit that this build is measured against. */
export const RELEASE = '23cd8db';

const root = packagePath('.');
let folder: string | undefined;

/** The release, as a list of the programs to compare with: empty, with the reason printed, if git does not have it. */
export function releaseIfAny(): (typeof RELEASE)[] {
  if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: root }).status === 0)
    return [RELEASE];
  console.warn(`No comparison with release ${RELEASE}: it needs git, and a clone with the whole history.`);
  return [];
}

/** Builds the release from git's history, once a run, with this build's libraries: croner is kept for it. Gives its entry point. */
export function buildRelease(): string {
  if (!folder) {
    const cwd = mkdtempSync(join(tmpdir(), 'shortfuse-release-'));
    process.once('exit', () => rmSync(cwd, { recursive: true, force: true }));
    execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), RELEASE], { cwd: root });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd });
    symlinkSync(packagePath('node_modules'), join(cwd, 'node_modules'));
    // Its types were checked against the libraries of its own day.
    execFileSync(packagePath('node_modules/.bin/tsc'), ['--noCheck'], { cwd, stdio: 'inherit' });
    folder = cwd;
  }
  return join(folder, 'dist/src/main.js');
}
