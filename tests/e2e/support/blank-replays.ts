import childProcess from 'node:child_process';
import { EventEmitter } from 'node:events';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

const ONE_PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=', 'base64');

/** Until the current test ends, a replay is one pixel. For tests of the words beside it: drawing takes a process. */
export function blankReplays() {
  const { fork } = childProcess;
  const spy = vi.spyOn(childProcess, 'fork').mockImplementation((program, ...rest) => {
    if (!/replay.worker/.test(program)) return fork(program, ...rest);
    const worker = new EventEmitter();
    return Object.assign(worker, { send: () => worker.emit('message', ONE_PIXEL) });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}
