import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startProgram } from '../../src/arena/programs/program.ts';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { findGame } from '../../src/games/list.ts';
import { arena, program, results, scratchFolder } from './run.ts';

const CAUTIOUS = `require('node:readline').createInterface(process.stdin).on('line', (line) => {
  require('node:fs').appendFileSync(__dirname + '/input', line + '\\n');
  const { legalOrders, deadlyOrders } = JSON.parse(line);
  console.log(JSON.stringify({ order: legalOrders.find((order) => !deadlyOrders.includes(order)) ?? legalOrders[0] }));
});`;

test.each(GAME_IDS)('a program plays %s in JSON lines, and sees only what a player sees', async (id) => {
  const folder = scratchFolder();
  const words = `--game ${id} --matches 1 --time-limit 20000 ${id === 'classic' ? '--protocol json ' : ''}easy`;
  expect(await results(words, program(CAUTIOUS, folder))).toMatchObject({ forfeits: 0, exitCode: 0 });

  const [first, second] = readFileSync(join(folder, 'input'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const game = findGame(id);
  const view = game.view(game.setUp('1/1', [0, 1]));
  expect(first).toEqual({
    game: id,
    rules: game.rulesVersion,
    seat: 1,
    teams: [0, 1],
    turn: 1,
    lastTurn: game.status(view).lastTurn,
    playing: [true, true],
    scores: [0, 0],
    position: game.print(view),
    board: expect.objectContaining({ players: [expect.any(Object), expect.any(Object)] }),
    lastOrders: [],
    legalOrders: game.legalOrders(view, 1),
    deadlyOrders: expect.any(Array),
  });
  expect(second).toMatchObject({ turn: 2, lastOrders: [expect.any(String), first.legalOrders[0]] });
});

const ANSWER = `console.log('{"order": "stay"}')`;

test.each([
  ['exits', 'process.exit(3)', /turn 1: it exited \(3\)$/],
  ['prints no JSON', 'console.log("thinking")', /turn 1: it printed "thinking" where \{"order"/],
  ['prints other JSON', 'console.log("null")', /turn 1: it printed "null" where/],
  [
    'gives no legal order',
    `console.log('{"order": "up up up"}')`,
    /the order "up up up", which was refused: \w+/,
  ],
  ['floods', 'setInterval(() => process.stdout.write("x".repeat(9999)))', /a line of over 4096/],
  ['hangs', `${ANSWER}; setInterval(() => {}, 99)`, /turn 2: it gave no answer in 50 ms$/],
  ['ends no line', 'process.stdout.write("{}")', /exited \(0\), having printed "\{\}" with no newline/],
])('a program loses if it %s, and its stderr is shown', async (_, source, message) => {
  const bot = program(`console.error("first\\nsecond"); ${source}`);
  const counted = await results('--matches 1 --time-limit 50', bot, 'easy');
  expect(counted.progress[0]).toMatch(message);
  expect(counted.progress[1]).toMatch(/\| first\n {2}\| second\n.*--match "1\/1"$/);
  expect(counted).toMatchObject({
    exitCode: 2,
    forfeits: 1,
    draws: 0,
    bots: [{ wins: 0, forfeits: 1 }, { wins: 1 }],
  });
});

test('the others play on after a forfeit, and two that forfeit together both lose', async () => {
  const four = await results('--matches 1 easy easy normal', 'Quitter=exec:CODE=3; exit $CODE');
  expect(four.progress[0]).toMatch(/won by (easy|normal).*; Quitter forfeits turn 1: it exited \(3\)/);
  expect(four.medianTurns).toBeGreaterThan(5);
  const both = await results('--matches 1 exec:false exec:false');
  expect(both.bots).toMatchObject([
    { wins: 0, forfeits: 1 },
    { wins: 0, forfeits: 1 },
  ]);
});

test('a forfeit loses a party too, where leaving ends nothing', async () => {
  const { bots } = await results('--game party --matches 1 exec:false script:idle');
  expect(bots).toMatchObject([{ wins: 0 }, { wins: 1 }]);
});

test('a program that does not exist is explained once', async () => {
  const { progress } = await results('--matches 3 easy exec:./no-such-bot');
  expect(progress).toHaveLength(4);
  expect(progress.join('\n')).toMatch(/^Match 1.*it exited \(127\)\n.*stderr.*\n.*no-such-bot/);
});

test('one match alone shows stderr as it comes', async () => {
  const written: unknown[] = [];
  vi.spyOn(process.stderr, 'write').mockImplementation((chunk) => written.push(chunk) > 0);
  await arena('--match 1/2 easy', program(`console.error("hmm"); ${ANSWER}`));
  expect(written).toContain('hmm\n');
});

test('a program leaves no child behind', async () => {
  const beats = join(scratchFolder(), 'beats');
  const started = startProgram(
    `(while :; do echo >> "${beats}"; sleep 0.02; done) & sleep 0.1; echo ready; wait`,
  );
  await started.ask('', 5000);
  await vi.waitFor(() => readFileSync(beats));
  await started.stop();
  const countAfterPause = () =>
    new Promise((done) => setTimeout(() => done(readFileSync(beats).length), 200));
  expect(await countAfterPause()).toBe(await countAfterPause());
});
