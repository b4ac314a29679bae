import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const IN_MEMORY = '/dev/shm';

/** A container's is often too small. */
function hasRoom(folder) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > 2 ** 31;
}

/** In memory, no commit waits for the disk. No test can tell: only a power cut would. */
const PARENT = existsSync(IN_MEMORY) && hasRoom(IN_MEMORY) ? IN_MEMORY : tmpdir();

export function temporaryFolder() {
  const folder = mkdtempSync(join(PARENT, 'shortfuse-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
