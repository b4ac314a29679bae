import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeSettings, readSettings } from '../src/config/settings.ts';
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
    'a Chinese keyboard',
    'ＤＩＳＣＯＲＤ_TOKEN＝ａｂｃ.def-ghi\nDATABASE_PATH＝données/a.db\nTAPS_PER_SECOND=１０',
  ],
  ['a batch file', 'set DISCORD_TOKEN=abc.def-ghi\r\nset database_path=données\\a.db'],
  ['a PowerShell user', '$env:DISCORD_TOKEN = "abc.def-ghi"\n$env:DATABASE_PATH = “données/a.db”'],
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
  ['DATABASE_PATH=C:\\bots\\bot.db', /^DATABASE_PATH is a Windows path/],
  ['DATABASE_PATH="data\\new.db"', /^DATABASE_PATH holds a line break/],
  ['DATABASE_PATH=%APPDATA%/bot.db', /^DATABASE_PATH uses the variable APPDATA/],
  ['DATABASE_PATH=~ann/bot.db', /^DATABASE_PATH starts with another user/],
  ['DATABASE_PATH=sqlite:///bot.db', /^DATABASE_PATH must be a path/],
  ['DATABASE_PATH=bots/', /^DATABASE_PATH names a folder/],
  ['DATABASE_PATH=~', /^DATABASE_PATH names a folder/],
  ['DATABASE_PATH="bot.db', /^DATABASE_PATH has a quotation mark/],
  [Buffer.from('DATABASE_PATH=données.db', 'latin1'), /^DATABASE_PATH .+UTF-8/],
  ['METRICS_PORT=localhost:9464', /^METRICS_PORT must be a whole number/],
  ['DISCORD_TOKEN=<secret>', /^DISCORD_TOKEN holds characters.*Reset Token\.$/],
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

test.each([
  ['~/bot.db', join(homedir(), 'bot.db')],
  ['~\\bots\\bot.db', join(homedir(), 'bots', 'bot.db')],
  ['.\\data\\bot.db', './data/bot.db'],
  ['my\\ bots/bot.db', 'my bots/bot.db'],
  ['$STATE/bot.db', '/state/bot.db'],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a shell's variable
  ['${STATE}/bot.db', '/state/bot.db'],
  ['"/my bots/bot.db"', '/my bots/bot.db'],
])('the path %s is read as meant, from the file or the environment', (typed, meant) => {
  expect(saved(`DATABASE_PATH=${typed}`, { STATE: '/state' }).databasePath).toBe(meant);
  expect(saved('', { STATE: '/state', DATABASE_PATH: typed }).databasePath).toBe(meant);
});

test('a misspelt setting and a misnamed file are pointed out', () => {
  const file = join(temporaryFolder(), '.env');
  writeFileSync(`${file}.txt`, CLEAN);
  expect(describeSettings(file)).toContain(`Rename ${file}.txt`);
  writeFileSync(file, `${CLEAN}DB_PATH=a.db`);
  expect(describeSettings(file)).toMatch(/ignored: DB_PATH\.$/);
});
