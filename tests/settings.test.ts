import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../src/settings.ts';
import { temporaryFolder } from './temporary-folder.ts';

function saved(content, environment = {}) {
  const file = join(temporaryFolder(), '.env');
  writeFileSync(file, content);
  return readSettings(environment, file);
}

const CLEAN = 'DISCORD_TOKEN=abc.def-ghi\nDATABASE_PATH=données/a.db\n';

test.each([
  ['Notepad', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['PowerShell', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  [
    'a shell user',
    'export DISCORD_TOKEN = "Bot abc.def-ghi " # mine\nDATABASE_PATH=\'données/a.db\'\nLOG_LEVEL=',
  ],
])('a .env saved by %s reads like a clean one', (_, content) => {
  expect(saved(content)).toEqual(saved(CLEAN));
  expect(saved(content)).toMatchObject({ token: 'abc.def-ghi', databasePath: 'données/a.db' });
});

test('the environment wins over the file, unless it is blank', () => {
  expect(saved(CLEAN, { DISCORD_TOKEN: 'other', DATABASE_PATH: '' })).toMatchObject({
    token: 'other',
    databasePath: 'données/a.db',
  });
});

test('the example file sets nothing but defaults', () => {
  expect(readSettings({}, '.env.example')).toEqual(readSettings({}, 'missing'));
});

test('an address and a range of shards are read as meant', () => {
  expect(saved('DISCORD_API_URL=http://127.0.0.1:9/api/v10/\nSHARD_COUNT=4\nSHARDS=2 - 3')).toMatchObject({
    apiUrl: 'http://127.0.0.1:9/api',
    shardIds: [2, 3],
  });
});

test.each([
  ['DISCORD_TOKEN=“secret”', /^DISCORD_TOKEN holds characters.*Reset Token\.$/],
  ['DISCORD_API_URL=localhost:3000', /^DISCORD_API_URL must be an address/],
  ['TAPS_PER_SECOND=many', /^TAPS_PER_SECOND must be a whole number from 1/],
  ['LOG_LEVEL=loud', /^LOG_LEVEL must be one of/],
  ['SHARDS=0-1', /^SHARDS must.*SHARD_COUNT/],
  ['SHARD_COUNT=4\nSHARDS=3-4', /^SHARDS must/],
  ['SHARD_COUNT=4\nSHARDS=3-1', /^SHARDS must/],
  ['SHARD_COUNT=4\nSHARDS=all', /^SHARDS must be a shard or a range/],
])('%s is refused in one line', (content, message) => {
  expect(() => saved(content)).toThrow(message);
});
