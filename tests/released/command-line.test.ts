// What hosts' scripts and .env files rely on. A line here may be added, and never changed or removed.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/config/settings.ts';
import { packagePath } from '../../src/lib/package-path.ts';

test.each([
  ['--help', ['--version', 'start', 'serve', 'playground', 'arena', 'backup']],
  ['arena --help', ['--game', '--matches', '--seed', '--nodes', '--teams', '--save', '--json']],
])('shortfuse %s still lists what it did', (line, released) => {
  const main = packagePath('dist/src/main.js');
  const help = execFileSync(process.execPath, [main, ...line.split(' ')], { encoding: 'utf8' });
  const listed = [...help.matchAll(/^ {2}(?:-\w, )?([\w-]+)/gm)].map(([, name]) => name);
  expect(listed).toEqual(expect.arrayContaining(released));
});

test('every setting is still read', () => {
  const environment = {
    DISCORD_TOKEN: 'abc.def',
    DISCORD_API_URL: 'http://127.0.0.1:9/api',
    DATABASE_PATH: 'elsewhere.db',
    LOG_LEVEL: 'warn',
    TAPS_PER_SECOND: '3',
    PLAYGROUND_PORT: '5005',
    SHARD_COUNT: '4',
    SHARDS: '1-2',
  };
  expect(readSettings(environment, '')).toMatchObject({
    token: 'abc.def',
    apiUrl: 'http://127.0.0.1:9/api',
    databasePath: 'elsewhere.db',
    logLevel: 'warn',
    tapsPerSecond: 3,
    playgroundPort: 5005,
    shardCount: 4,
    shardIds: [1, 2],
  });
});

test('a host who set nothing finds the database and the playground where they were', () => {
  expect(readSettings({}, '')).toMatchObject({ databasePath: 'data/shortfuse.db', playgroundPort: 4004 });
});
