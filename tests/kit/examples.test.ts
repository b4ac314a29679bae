import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { randomStream } from '../../src/games/kit/random.ts';
import { findGame } from '../../src/games/list.ts';
import { turnFor } from '../../src/kit/turn.ts';
import { playMatch, startSandbox } from '../../src/sandbox/index.ts';

const fileOf = (name) => new URL(`../../examples/${name}.js`, import.meta.url);
const EXAMPLES = [
  ...GAME_IDS.map((id) => ({ name: `starter-${id}`, id, level: 'easy', lines: 22 })),
  { name: 'beats-normal', id: 'bomber', level: 'normal', lines: 60 },
];

const sandbox = startSandbox();
afterAll(() => sandbox.stop());

/** On the built kit, but outside the sandbox, where so many matches would take a minute. */
function wins(bot, game, level, number) {
  const [seed, seat] = [`example ${number}`, number % 2];
  const random = randomStream(seed, 'bots');
  const { random: unseeded } = Math;
  Math.random = random.fraction;
  try {
    let position = game.setUp(seed, [0, 1]);
    while (!game.status(position).outcome) {
      const orders = [0, 1].map((each) =>
        each === seat
          ? bot(turnFor(game, position, seat))
          : game.chooseOrder(level, game.view(position), each, random),
      );
      position = game.step(position, orders, seed).position;
    }
    return game.status(position).outcome.ranks[1 - seat] === 2;
  } finally {
    Math.random = unseeded;
  }
}

test.each(EXAMPLES)('$name beats $level within $lines lines', async ({ name, id, level, lines }) => {
  expect(readFileSync(fileOf(name), 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(lines);
  const { default: bot } = await import(fileOf(name).pathname);
  // An equal player wins 15 of 20 once in 48 tries.
  let won = 0;
  for (let number = 0; number < 20 && won < 15; number++) if (wins(bot, findGame(id), level, number)) won++;
  expect(won).toBe(15);
});

test.each(EXAMPLES)('$name plays in the sandbox with no fault', async ({ name, id, level }) => {
  const seats = [{ source: readFileSync(fileOf(name), 'utf8') }, { level }];
  const played = await playMatch({ game: findGame(id), seed: 'example', seats, sandbox });
  expect(played.seats[0].faults).toEqual([]);
});

test.each(GAME_IDS)('the starter for %s names its game if it is given another', async (id) => {
  const source = readFileSync(fileOf(`starter-${id}`), 'utf8');
  const game = findGame(id === 'bomber' ? 'tanks' : 'bomber');
  const { seats } = await playMatch({ game, seed: 'one', seats: [{ source }, { level: 'easy' }], sandbox });
  expect(seats[0].faults[0].message).toContain(`choose the game ${id}`);
});
