import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, RESTEvents, Routes } from 'discord.js';
import { SECOND } from '../../lib/durations.ts';
import { UNAUTHORIZED } from '../api/api-errors.ts';

/** In a row, with no request accepted in between. */
const REFUSALS_THAT_COUNT = 3;

/**
 * The library forgets its token at the first 401. This gives it back and asks Discord again. It resolves only if
 * Discord keeps refusing, as it does once the token has been reset.
 */
export function watchToken({ rest }: Client, token: string): Promise<void> {
  let refusals = 0;
  return new Promise((resolve) => {
    rest.on(RESTEvents.Response, async ({ data }, { status, ok }) => {
      if (!data.auth) return;
      if (ok) refusals = 0;
      if (status !== UNAUTHORIZED) return;
      const isFirst = refusals++ === 0;
      // The library has yet to forget it.
      setImmediate(() => rest.setToken(token));
      if (!isFirst) return;
      for (let checks = 1; refusals > 0; checks++) {
        await sleep(SECOND * checks, undefined, { ref: false });
        const error = await rest.get(Routes.gatewayBot()).then(
          () => undefined,
          (failure: { status?: number }) => failure,
        );
        if (error?.status === UNAUTHORIZED && checks >= REFUSALS_THAT_COUNT - 1) return resolve();
      }
    });
  });
}
