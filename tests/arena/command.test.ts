import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SCRIPTS } from '../../src/arena/lineup.ts';
import { wilsonInterval } from '../../src/arena/tally.ts';
import { findGame } from '../../src/games/list.ts';
import { arena, results, scratchFolder } from './run.ts';

test('counts every match once, and plays the same ones from the same seed', async () => {
  const first = await results('--game bomber --rules 1 --matches 10 --seed a normal Easy');
  expect(first).toMatchObject({ matches: 10, forfeits: 0, bots: [{ name: 'normal' }, { name: 'easy' }] });
  expect(first.bots[0].wins + first.bots[1].wins + first.draws).toBe(10);
  expect(first.bots[0].wins).toBeGreaterThan(first.bots[1].wins);
  expect(first.knockouts).toBe(first.progress.filter((line) => line.includes('knockout')).length);
  expect((await results('--rules 1 --matches 10 --seed a normal easy')).progress).toEqual(first.progress);
  expect((await results('--rules 1 --matches 10 --seed b normal easy')).progress).not.toEqual(first.progress);
});

test('prints a table, with the progress apart', async () => {
  const { output, progress } = await arena('--matches 2 hard script:mirror');
  expect(output).toMatch(/^hard +2 \(100\.0%\) +34\.2% - 100\.0%/m);
  expect(output).toMatch(/^Wins by seat +1 \(50\.0%\), 1 \(50\.0%\)/m);
  expect(progress[1]).toMatch(/^Match 2 of 2: won by hard/);
});

test('rotates the seats, and writes out matches that replay', async () => {
  const folder = scratchFolder();
  await arena('--matches 4 --seed s normal easy easy easy --save', folder);
  const texts = [1, 2, 3, 4].map((number) => readFileSync(join(folder, `${number}.txt`), 'utf8'));
  expect(texts.map((text) => /normal \(seat (\d)\)/.exec(text)?.[1]).sort()).toEqual(['0', '1', '2', '3']);

  const game = findGame('bomber');
  let position = game.setUp('s/1', [0, 1, 2, 3]);
  for (const turn of texts[0].split('\nTurn ').slice(1)) {
    const orders = [0, 1, 2, 3].map(
      (seat) => new RegExp(`^\\w+ \\(seat ${seat}\\): (.*)`, 'm').exec(turn)?.[1],
    );
    position = game.step(position, orders, 's/1').position;
    expect(turn).toContain(game.print(position));
  }
  expect(game.status(position).outcome).toBeDefined();
});

test('plays one match again by its seed, and saves each run apart', async () => {
  const folder = scratchFolder();
  await arena('--matches 2 --seed a/b normal easy --save', folder);
  const again = await arena('--match a/b/2 normal easy --save', folder);
  await arena('--match 2 --seed other normal easy --save', folder);
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  expect(readdirSync(folder)).toEqual(['1.txt', '2.txt', 'run-2', 'run-3']);
  expect(again.progress).toEqual([expect.stringContaining('run-2'), expect.stringMatching(/^Match 2: /)]);
  expect(read('run-2/2.txt')).toBe(read('2.txt'));
  expect(read('run-3/2.txt')).toContain('seed other/2');
});

test('three play a round robin, in which each pair meets from both seats', async () => {
  const folder = scratchFolder();
  const { output } = await arena('--matches 2 Copycat=script:mirror hard normal --save', folder);
  const seatings = readdirSync(folder).map((file) =>
    /Turn 1\n(\w+) \(seat 0\).*\n(\w+) \(seat 1\)/
      .exec(readFileSync(join(folder, file), 'utf8'))
      ?.slice(1)
      .join(),
  );
  expect(new Set(seatings).size).toBe(6);
  expect(output).toMatch(/^Won-lost .* Copycat\n.* 2-0\n.* 2-0\nCopycat +0-2 +0-2$/m);
});

test('four share a match unless a round robin is asked for, or the game seats only two', async () => {
  const four = '--matches 1 easy easy easy easy';
  expect(await results(four)).toMatchObject({ matches: 1, winsBySeat: { length: 4 } });
  for (const flag of ['--round-robin', '--game tanks']) {
    const { matches, bots } = await results(`${flag} ${four}`);
    expect([matches, ...bots.map(({ played }) => played)]).toEqual([6, 3, 3, 3, 3]);
  }
});

test('a team’s win counts once for each bot named', async () => {
  const pair = await results('--game bubbles --teams --matches 4 normal script:mirror');
  expect(pair.bots.map(({ wins }) => wins)).toEqual([4, 0]);
  const four = await results('--rules 1 --teams --matches 4 normal normal script:mirror script:mirror');
  expect(four.bots.map(({ wins }) => wins)).toEqual([4, 4, 0, 0]);
});

test.each(
  Object.entries(SCRIPTS).flatMap(([game, scripts]) => Object.keys(scripts).map((name) => [game, name])),
)('in %s, script:%s plays a match to its end', async (game, name) => {
  expect((await results(`--game ${game} --matches 1 easy script:${name}`)).medianTurns).toBeGreaterThan(1);
});

test.each([
  ['easy', /bomber is for 2 or 4 bots, not 1/],
  ['easy wizard', /"wizard" is no bot for bomber\. Choose easy, normal.*script:newcomer/],
  ['easy script:constructor', /is no bot/],
  ['--game chess easy easy', /choices are bomber, classic, bubbles, tanks/],
  ['--matches 0 easy easy', /whole number above 0/],
  ['--game classic --rules 2 easy easy', /classic has no rules 2\. Its newest are 1/],
  ['--nodes lots easy easy', /whole number above 0/],
  ['--teams easy easy easy', /--teams needs 2 bots/],
  ['--game tanks --teams easy easy', /tanks has no teams/],
  ['--protocol hypersonic easy exec:bot', /only for Classic/],
  ['--match last easy easy', /a match’s number, or its seed/],
  ['--time-limit 9999999999 easy easy', /at most 86400000/],
  ['--game classic easy exec:', /needs a command/],
  ['--round-robin 2xeasy hard', /each named singly/],
  ['--round-robin --teams easy hard', /cannot be used with/],
  ['--html my-bot.js easy easy', /must end in \.html/],
  ['--save package.json easy easy', /package\.json/],
])('refuses %s', async (words, message) => {
  await expect(arena(words)).rejects.toMatchObject({ exitCode: 1, message: expect.stringMatching(message) });
});

test('the interval is Wilson’s', () => {
  expect(wilsonInterval(81, 263).map((share) => share.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect(wilsonInterval(0, 20).map((share) => share.toFixed(4))).toEqual(['0.0000', '0.1611']);
});
