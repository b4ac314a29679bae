import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newBotCommand } from '../../src/arena/new-bot.ts';
import { findGame } from '../../src/games/list.ts';
import { playMatch, startSandbox } from '../../src/sandbox/index.ts';
import { arena, botFile, results, scratchFolder } from './run.ts';

newBotCommand.exitOverride().configureOutput({ writeErr() {} });

async function newBot(...words: string[]) {
  const output = vi.spyOn(console, 'log').mockImplementation(() => {});
  await newBotCommand.parseAsync(words, { from: 'user' }).finally(() => output.mockRestore());
}

test('new-bot writes a starter that plays, and never over a file', async () => {
  const file = join(scratchFolder(), 'bots', 'a=2x.js');
  await newBot(file.replace('.js', ''), '--game', 'tanks');
  expect(readFileSync(file, 'utf8')).toBe(readFileSync('examples/starter-tanks.js', 'utf8'));
  const { progress, bots } = await results('--game tanks --matches 1 easy', file);
  expect(progress).toHaveLength(1);
  expect(bots[1]).toMatchObject({ name: file, forfeits: 0 });

  writeFileSync(file, 'mine');
  await expect(newBot(file)).rejects.toThrow('exists already');
  expect(readFileSync(file, 'utf8')).toBe('mine');
  for (const other of [`${file}.py`, `${scratchFolder()}/.`])
    await expect(newBot(other)).rejects.toThrow('a JavaScript file');
});

test('a file plays the very match that it would in Discord, with its luck, memory and faults', async () => {
  const source = `export default function (turn) {
    turn.memory.turns = (turn.memory.turns ?? 0) + 1;
    if (turn.turn % 4 === 0) throw new Error('oops');
    const safe = turn.legalOrders.filter((order) => !turn.deadlyOrders.includes(order));
    return safe[Math.floor(Math.random() * 99 + turn.memory.turns) % safe.length] ?? 'stay';
  }`;
  const folder = scratchFolder();
  await arena(`--match 1 --save ${folder} Mine=${botFile(source)} easy easy normal`);
  const seats = [{ source }, { level: 'easy' }, { level: 'easy' }, { level: 'normal' }];
  const sandbox = startSandbox();
  onTestFinished(() => sandbox.stop());
  const { record } = await playMatch({ game: findGame('bomber'), seed: '1/1', seats, sandbox });

  const saved = readFileSync(join(folder, '1.txt'), 'utf8');
  const orders = [...saved.matchAll(/^\w+ \(seat \d\): ([a-z ]+)/gm)].map(([, order]) => order);
  expect(orders).toEqual(record.orders.flat().filter(Boolean));
  expect(record.resignedTurns[0]).toBe(12);
  expect(saved).toContain('Mine forfeits turn 12');
});

test.each([
  ['throws', 'export default function (turn) {\n  return turn.nothing.here;\n}', /bot\.js:2: .*TypeError/],
  ['cannot be read', '\n\nexport default function ( {{', /bot\.js:3: .*SyntaxError/],
  ['loops', 'export default function () { for (;;); }', /bot\.js.*(fuel|time)/],
])('a file that %s loses, and is told why', async (_, source, message) => {
  const { progress, ...counted } = await results('--matches 2 easy', botFile(source));
  expect(counted).toMatchObject({ exitCode: 2, bots: [{ wins: 2 }, { wins: 0, forfeits: 2 }] });
  expect(progress[0]).toMatch(/won by easy.*forfeits turn 3: it made 3 faults/);
  expect(progress[0]).toMatch(message);
  expect(progress[1]).toMatch(message);
});

test('a file that is missing, empty or too large is refused before any match', async () => {
  await expect(arena('easy ./nobody.js')).rejects.toThrow('there is no file ./nobody.js');
  await expect(arena('easy', botFile('\n'))).rejects.toThrow('bot.js is empty');
  await expect(arena('easy', botFile('/'.repeat(70_000)))).rejects.toThrow(
    'has 70000 bytes, and a bot may have 65536',
  );
});
