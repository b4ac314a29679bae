// Discord resets a token that uses up its logins for the day. It keeps the count itself, so the pace holds over
// restarts, lost disks and several processes.
import { setTimeout as sleep } from 'node:timers/promises';
import type { APIGatewaySessionStartLimit } from 'discord.js';
import type { Log } from '../../config/log.ts';
import { SECOND } from '../../lib/durations.ts';

/** Shares of the day's logins: those that never wait, and those kept for a running bot's reconnections. */
const UNPACED = 0.5;
const RESERVED = 0.1;

/** Spreads the spare logins over the time until Discord gives new ones. A start takes one for each shard. */
export function waitBeforeLogin(limit: APIGatewaySessionStartLimit, shardCount: number): number {
  const { total, remaining, reset_after } = limit;
  if (total - remaining < total * UNPACED) return 0;
  const spareStarts = (remaining - total * RESERVED) / shardCount;
  return Math.ceil(reset_after / Math.max(1, spareStarts));
}

export async function paceLogin(
  limit: APIGatewaySessionStartLimit,
  shardCount: number,
  log: Log,
): Promise<void> {
  const wait = waitBeforeLogin(limit, shardCount);
  if (wait === 0) return;
  log.warn(
    { remaining: limit.remaining, waitSeconds: Math.ceil(wait / SECOND) },
    'Half of the day’s logins are used, so this start waits. Find out why the bot keeps restarting',
  );
  await sleep(wait);
}
