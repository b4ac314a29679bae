import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bomber } from '../../../src/games/bomber/index.ts';
import { board, say } from './boards.ts';

const OPEN = `bomber
  . . . . .
  . # . + .
  . x A . .
  . . . # .
  . . . . B`;

function read(drawn: string, input: string) {
  const result = bomber.readOrder(board(drawn), 0, input);
  return 'order' in result ? result.order : say(result.refusal);
}

test.each([
  ['UP', 'up'],
  ['  Bomb,  down! ', 'bomb down'],
  ['💣⬆️⬆️', 'bomb up up'],
  ['drop bomb', 'bomb stay'],
  ['stay and bomb', 'bomb stay'],
  ['right x2', 'right right'],
  ['bombe à droite', 'bomb right'],
  ['放炸弹 向下', 'bomb down'],
  ['b C4', 'bomb down'],
  ['bc5', 'bomb down down'],
  ['c3', 'stay'],
  ['C2 D2', 'up right'],
  ['D3 D2', 'right up'],
  ['💣 at C3, run to C5', 'bomb down down'],
  ['down to C4', 'down'],
  ['up right', 'up right'],
  ['right up', 'right up'],
  ['left down', 'down left'],
  ['B4', 'down left'],
])('%s is %s', (input, order) => {
  expect(read(OPEN, input)).toBe(order);
});

test.each([
  ['left', 'A crate on B3 is in the way.'],
  ['up left', 'A pillar on B2 is in the way.'],
  ['up up up', 'too far: you can walk 2 tiles'],
  ['up 3', 'too far'],
  ['A1', 'too far'],
  ['Z9', 'the board runs from A1 to E5'],
  ['up down', 'cannot turn back'],
  ['stay on C4', 'two different moves'],
  ['up C4', 'too far'],
  ['down bomb', 'on C3, before you walk'],
  ['bomb detonate', 'as one order'],
  ['needle', 'You have no needle.'],
  ['detonate', 'nothing on the board to set off'],
  ['jump', 'the word `jump`'],
  ['', 'as one order'],
])('%s is refused: %s', (input, cause) => {
  expect(read(OPEN, input)).toContain(cause);
});

test.each([
  ['bomber / A B', 'up', 'off the edge'],
  ['bomber / A b2 B', 'right', 'A bomb on B1'],
  ['bomber / A a2 a2 B', 'bomb', 'no bomb in hand'],
  ['bomber / Ab2 B', 'bomb', 'on your tile already'],
  ['bomber / B / A: outAt=1', 'stay', 'You are out'],
  ['classic / A % B', 'right', 'Rubble on B1'],
  ['classic / A . . B', 'right right', 'walk 1 tile a turn'],
  ['bubbles / A . B', 'jump', '`bubble down`'],
  ['bubbles / A = # B', 'right', 'no room behind it'],
  ['bubbles / A = . . B', 'right right', 'ends your walk'],
  ['bubbles / A . B / A: trapped=2', 'right', 'With no needle'],
  ['bubbles / A . B / A: trapped=2 needles=1', 'bubble', 'Use your needle first'],
  ['bubbles / A . B / A: needles=1', 'needle', 'you are free'],
])('on %s, %s is refused: %s', (drawn, input, cause) => {
  expect(read(drawn, input)).toContain(cause);
});

test.each([
  ['collects an item', 'bomber / A + / . . / # B', 'right down'],
  ['avoids a player', 'bomber / A . / B .', 'right down'],
  ['goes the open way', 'bomber / A x / . . / # B', 'down right'],
])('a corner by either way %s', (_, drawn, order) => {
  expect(read(drawn, 'corner down right')).toBe(order);
  expect(read(drawn, 'B2')).toBe(order);
});

test('any text gives a legal order or a short refusal that echoes no markup', () => {
  const legal = bomber.legalOrders(board(OPEN), 0);
  const pieces = fc.constantFrom(
    'up',
    'b',
    'c4',
    '2',
    '@everyone',
    '<@1>',
    '||',
    '[x](y)',
    '*',
    'x'.repeat(99),
  );
  const inputs = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(pieces).map((words) => words.join(' ')),
  );
  fc.assert(
    fc.property(inputs, (input) => {
      const answer = read(OPEN, input);
      if (!legal.includes(answer)) expect(answer).toMatch(/^[^@<|[*]{10,140}$/);
    }),
    { numRuns: 300 },
  );
});
