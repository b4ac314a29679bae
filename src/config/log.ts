import { LRUCache } from 'lru-cache';
import { type DestinationStream, type Logger, pino } from 'pino';
import { explain, type Fault, faultOf, isPassingLock } from '../db/faults.ts';
import { MINUTE } from '../lib/durations.ts';

export type Log = Logger;

/** A fault of the database is logged again only after it has not been met for this long. */
const QUIET_SPELL = 10 * MINUTE;

export function createLog(level: string, destination?: DestinationStream): Log {
  const faults = new LRUCache<Fault, true>({ max: 10, ttl: QUIET_SPELL, updateAgeOnGet: true });
  return pino(
    {
      level,
      serializers: { err: withoutSecrets },
      hooks: {
        // Such a fault fails all work alike, so its cause and cure are said once, in place of each failure.
        logMethod(values, write) {
          const { err } = values[0] as { err?: unknown };
          if (isPassingLock(err)) return;
          const fault = faultOf(err);
          if (!fault) return write.apply(this, values);
          if (!faults.get(fault)) this.error({ fault, cause: withoutSecrets(err) }, explain(fault));
          faults.set(fault, true);
        },
      },
    },
    destination,
  );
}

/** Discord's errors carry their request, whose address holds a token and whose body holds people's names. */
function withoutSecrets(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: 'code' in error ? error.code : undefined, stack: error.stack };
}
