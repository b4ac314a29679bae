import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { z } from 'zod';
import { StartError } from '../lib/start-error.ts';
import { readPath } from '../lib/typed-path.ts';

export const TOKEN_CURE = 'Copy a new one from discord.com/developers: your application, Bot, Reset Token.';

const wholeNumber = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}.`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const MOST_SHARDS = 4096;

const SETTINGS = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .transform((token) => token.replace(/^Bot\s+/i, ''))
      .pipe(z.string().regex(/^[\w.-]+$/, `holds characters that no bot token has. ${TOKEN_CURE}`))
      .optional(),
    DISCORD_API_URL: z
      .url({ protocol: /^https?$/, error: 'must be an address such as https://discord.com/api.' })
      .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
      .optional(),
    DATABASE_PATH: z.string().default('data/shortfuse.db'),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
      .default('info'),
    TAPS_PER_SECOND: wholeNumber(1, 1_000_000).default(10),
    DOUBLE_TAP_MS: wholeNumber(0, 2000).default(350),
    PLAYER_BOTS: z.stringbool({ error: 'must be on or off.' }).default(true),
    PLAYGROUND_PORT: wholeNumber(0, 65_535).default(4004),
    METRICS_PORT: wholeNumber(0, 65_535).optional(),
    METRICS_HOST: z.string().default('127.0.0.1'),
    SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
    SHARDS: z
      .string()
      .regex(/^\d{1,4}(\s*-\s*\d{1,4})?$/, 'must be a shard or a range of them, such as 0-3.')
      .transform((range) => {
        const [first = 0, last = first] = range.split('-').map(Number);
        return Array.from({ length: last - first + 1 }, (_, index) => first + index);
      })
      .optional(),
  })
  .refine(({ SHARDS, SHARD_COUNT = 0 }) => !SHARDS || (SHARDS.at(-1) ?? SHARD_COUNT) < SHARD_COUNT, {
    path: ['SHARDS'],
    error: 'must count upwards and stay below SHARD_COUNT, which must be set too.',
  })
  .transform((settings) => ({
    token: settings.DISCORD_TOKEN,
    apiUrl: settings.DISCORD_API_URL,
    databasePath: settings.DATABASE_PATH,
    logLevel: settings.LOG_LEVEL,
    tapsPerSecond: settings.TAPS_PER_SECOND,
    doubleTapTime: settings.DOUBLE_TAP_MS,
    playerBots: settings.PLAYER_BOTS,
    playgroundPort: settings.PLAYGROUND_PORT,
    metricsPort: settings.METRICS_PORT,
    metricsHost: settings.METRICS_HOST,
    shardCount: settings.SHARD_COUNT,
    shardIds: settings.SHARDS,
  }));

export type Settings = z.output<typeof SETTINGS>;

const NAMES = Object.keys(SETTINGS.in.shape);

/** Docker's --env-file leaves quotes on, and word processors curl them. */
const QUOTED = /^["“”'‘’](.*)["“”'‘’]$/s;

/** The settings in the environment, and then those in a .env file. A blank one counts as unset. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env, file = '.env'): Settings {
  const given = Object.fromEntries(
    [...Object.entries(savedIn(file)), ...Object.entries(environment)]
      // Chinese and Japanese keyboards type wide letters and digits. In a path they are meant.
      .map(([name, value]) => [
        name,
        NAMES.includes(name) && name !== 'DATABASE_PATH' ? value?.normalize('NFKC') : value,
      ])
      .map(([name, value]) => [name, value?.trim().replace(QUOTED, '$1').trim()])
      .filter(([, value]) => value),
  );
  const { data, error } = SETTINGS.safeParse(given);
  if (!data) throw new StartError(`${error.issues[0]?.path.join()} ${error.issues[0]?.message}`);
  const databasePath = readPath(data.databasePath, given);
  if (typeof databasePath !== 'string') throw new StartError(`DATABASE_PATH ${databasePath.problem}`);
  return { ...data, databasePath };
}

/** Says where the settings come from, and names what was meant as a setting and has no effect. */
export function describeSettings(file = '.env'): string {
  if (!existsSync(file)) {
    const misnamed = existsSync(`${file}.txt`) ? ` Rename ${file}.txt to use it.` : '';
    return `Settings: the environment alone, as there is no ${resolve(file)}.${misnamed}`;
  }
  const unknown = Object.keys(savedIn(file)).filter((name) => !NAMES.includes(name));
  const ignored = unknown.length > 0 ? ` Not settings, and ignored: ${unknown.join(', ')}.` : '';
  return `Settings: ${resolve(file)}, unless the environment sets them.${ignored}`;
}

function savedIn(file: string): Record<string, string> {
  if (!existsSync(file)) return {};
  try {
    // Windows' two shells set a variable in these ways, as the others do with `export`.
    const text = legacyHookDecode(readFileSync(file))
      .replace(/^\s*(set\s+|\$env:)/gim, '')
      .replace(/^[^=\n]*?[=＝]/gm, (name) => name.normalize('NFKC'));
    return Object.fromEntries(
      Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]),
    );
  } catch (error) {
    throw new StartError(`Cannot read the settings in ${resolve(file)} (${error}).`);
  }
}
