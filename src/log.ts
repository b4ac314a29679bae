import { type DestinationStream, type Logger, pino } from 'pino';

export type Log = Logger;

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino({ level, serializers: { err: withoutSecrets } }, destination);
}

/** Discord's errors carry their request, whose address holds a token and whose body holds people's names. */
function withoutSecrets(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: 'code' in error ? error.code : undefined, stack: error.stack };
}
