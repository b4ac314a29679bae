import fc from 'fast-check';
import { advance, setUp, step } from '../../../src/games/bomber/rules/engine.ts';
import { legalCodes } from '../../../src/games/bomber/rules/legal.ts';
import { parse, print } from '../../../src/games/bomber/rules/notation.ts';
import { isOver } from '../../../src/games/bomber/rules/outcome.ts';
import { RULESETS } from '../../../src/games/bomber/rules/rulesets.ts';
import { isDeadly } from '../../../src/games/bomber/safety/safety.ts';
import { STAY } from '../../../src/games/bomber/state/order-code.ts';
import type { Position } from '../../../src/games/bomber/state/position.ts';
import type { Ruleset } from '../../../src/games/bomber/state/ruleset.ts';
import { randomStream } from '../../../src/games/kit/random.ts';
import { speak } from '../../../src/text/catalogue.ts';

export const MARKS = ['A', 'B', 'C', 'D'];
export const say = speak('en', MARKS);

/** A board on one line, its rows parted by ` / `, or over several. */
export const board = (drawn: string) => parse(drawn.replaceAll(' / ', '\n'));

/** The position on one line, less its heading. */
export const drawing = (position: Position) =>
  print(position).split('\n').slice(1).join(' / ').replace(/ +/g, ' ');

/** Plays turns written as `A's order, B's order`; those not named stay. */
export function play(drawn: string, ...turns: string[]) {
  let result = { position: board(drawn), events: [] } as ReturnType<typeof step>;
  for (const orders of turns) result = step(result.position, orders.split(', '), 'seed');
  return result;
}

/** The turns of a match between players who move at random, but seldom to their certain death. */
export function randomMatch(rules: Ruleset, seed: string, teams: number[]) {
  const random = randomStream(seed, 'orders');
  const turns: { position: Position; codes: number[] }[] = [];
  let position = setUp(rules, seed, teams);
  const choose = (seat: number) => {
    const codes = random.shuffled(legalCodes(position, seat));
    return (
      codes.find((code) => random.below(40) === 0 || !isDeadly(position, seat, code)) ?? codes[0] ?? STAY
    );
  };
  while (!isOver(position) && position.turn <= 50) {
    const codes = teams.map((_, seat) => choose(seat));
    turns.push({ position, codes });
    position = advance(position, codes, seed);
  }
  return turns;
}

export const anyMatch = fc
  .record({
    rules: fc.constantFrom(...RULESETS),
    seed: fc.nat().map(String),
    teams: fc.constantFrom([0, 1], [0, 1, 2, 3], [0, 1, 0, 1]),
  })
  .map(({ rules, seed, teams }) => ({ seed, turns: randomMatch(rules, seed, teams) }));

/** A small board of Bubbles, crowded so that every kind of clash is common, and an order for each seat. */
export const anyScrum = fc.nat().map((number) => {
  const random = randomStream(String(number), 'scrum');
  const things = ['.', '.', '.', '.', '.', '=', '=+', 'x', '#', '^', '>', '$', 'a1', 'b2', 'c2/1', 'd?'];
  const tiles = random.shuffled([...MARKS, ...Array.from({ length: 12 }, () => random.pick(things))]);
  const rows = [0, 4, 8, 12].map((start) => tiles.slice(start, start + 4).join(' '));
  const states = ['canKick', 'canKick', 'trapped=2', 'trapped=1 needles=1', 'remotes=1'];
  const details = MARKS.map((mark, seat) => `${mark}: team=${seat % 2} ${random.pick(states)}`);
  const position = parse(['bubbles', ...rows, ...details].join('\n'));
  return { position, codes: MARKS.map((_, seat) => random.pick(legalCodes(position, seat))) };
});
