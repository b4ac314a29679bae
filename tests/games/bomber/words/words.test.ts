import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bomber, bomber2, bubbles, bubbles2, classic } from '../../../../src/games/bomber/index.ts';
import { printOrder } from '../../../../src/games/bomber/state/order-code.ts';
import { LANGUAGES, speak } from '../../../../src/text/catalogue.ts';
import { anyMatch, anyScrum, board, MARKS, play, say } from '../boards.ts';

const FIGHT = board(`bomber turn=7
  .  .  x  .  .
  .  #  .  #  .
  b2 .  A  +  *
  .  #  .  #  .
  .  .  x  .  B
  B: score=2`);

test('the board in words tells a player all that they need', () => {
  expect(bomber.describeBoard(FIGHT, 0).map((line) => say(line))).toMatchInlineSnapshot(`
    [
      "Turn 7 of 30. The board runs from A1 (top left) to E5, with 2 crates.",
      "A (you) is on C3: 0 points · 💣 2/2 · reach 2.",
      "B is on E5: 2 points · 💣 1/2 · reach 2.",
      "The crown is on E3, 2 steps away; it jumps after turn 10.",
      "Bombs (countdown, reach): A3 (2, 2).",
      "Items: +1 bomb on D3.",
      "Nearest crates: C1 and C5.",
      "**Your tile is hit next turn.**",
      "Where you can go:",
      "\`stay\`: C3 reaches 2 crates, but is hit next turn.",
      "\`up\`: C2 is safe and reaches 1 crate.",
      "\`down\`: C4 is safe and reaches 1 crate.",
      "\`left\`: B3 is hit next turn.",
      "\`right\`: D3 is safe, gains +1 bomb and is 1 step from the crown.",
      "\`right right\`: E3 is safe, gains +1 bomb and scores the crown.",
      "Attack: a bomb on C3 hits 2 crates. You can get clear with \`bomb right\` (D3, then move on) and \`bomb right right\` (E3, then move on).",
    ]
  `);
});

test('the alt text has no orders in it', () => {
  expect(bomber.describeBoard(FIGHT).map((line) => say(line))).toMatchInlineSnapshot(`
    [
      "Turn 7 of 30. The board runs from A1 (top left) to E5, with 2 crates.",
      "A is on C3: 0 points · 💣 2/2 · reach 2.",
      "B is on E5: 2 points · 💣 1/2 · reach 2.",
      "The crown is on E3; it jumps after turn 10.",
      "Bombs (countdown, reach): A3 (2, 2).",
      "Items: +1 bomb on D3.",
    ]
  `);
});

test.each([
  ['bomber / A . . B', 'stay', 'stand still on A1'],
  ['bomber / A . . B', 'right right', 'walk to C1'],
  ['bomber / A . . B', 'bomb right', '💣 at A1, run to B1'],
  ['bubbles / A = . B', 'bomb right', '💧 at A1, push the box on B1'],
  ['bubbles / A b2 . B / A: canKick', 'right', 'kick the bubble on B1'],
  ['bubbles / Aa2 . B', 'stay', 'stand still on A1'],
  ['bubbles / A . B / A: trapped=1 needles=1', 'needle right', '📍 break free, run to B1'],
])('the receipt on %s for %s', (drawn, order, receipt) => {
  expect(say(bomber.describeOrder(board(drawn), 0, order))).toBe(receipt);
});

test.each([
  [
    'bomber / b2 A . # B / # # . x . / # # . . .',
    'right down',
    'B1 is hit next turn; C2 is safe and reaches 1 crate',
  ],
  [
    'bomber / B . A . / # # # . / B: inHand=0',
    'bomb stay',
    'a bomb on C1 threatens B; that leaves B no way out; C1 is hit on turn 3',
  ],
  ['bubbles / A B / B: trapped=2', 'right', 'that leaves B no way out; B1 is safe and bursts B'],
])('the reason on %s for %s', (drawn, order, reason) => {
  expect(say(bomber.explainOrder(board(drawn), 0, order))).toBe(reason);
});

test.each([
  [bomber, 'A . B', 'right, left', 'A and B bumped.'],
  [bomber, 'A* B', 'bomb stay, left', 'A took the crown. B bumped into A. A dropped a bomb.'],
  [
    bubbles,
    'A a1 . . B / A: trapped=2 needles=1',
    'needle stay',
    'A broke free with a needle. A was trapped by their own bubble.',
  ],
  [bomber, 'x a1 x # A + B', 'right', 'A broke 2 crates. A got +1 bomb.'],
  [bomber, 'A a1 B', 'stay', 'A was knocked out by their own bomb. A knocked out B.'],
  [bubbles, 'A = . # a1 B', 'right', 'A trapped B. A pushed a box.'],
  [bubbles, 'A B / B: trapped=2', 'right', 'A burst B’s bubble: B is out.'],
])('events %#', (game, drawn, orders, told) => {
  const { events } = play(`${game.id} / ${drawn}`, orders);
  expect(
    game
      .describeEvents(events)
      .map((line) => say(line))
      .join(' '),
  ).toBe(told);
});

test('the crown is taken before it jumps', () => {
  const { events } = play('bomber turn=10 / A * . . . . . B', 'right');
  expect(bomber.describeEvents(events).map((line) => say(line))).toEqual([
    'A took the crown.',
    'The crown jumped to E1.',
  ]);
});

test('the alt text says when the crown is on a crate', () => {
  expect(bomber.describeBoard(board('bomber / A x* B')).map((line) => say(line))).toContain(
    'The crown is on B1 (on a crate, to be broken first); it jumps after turn 10.',
  );
});

test('Chinese joins clauses with commas', () => {
  expect(speak('zh-CN', MARKS)(bomber.explainOrder(FIGHT, 0, 'bomb right'))).toBe(
    'C3 下回合会被炸到；在 C3 放炸弹能炸到 2 个箱子；D3 能拿到炸弹 +1，离王冠 1 步，但下回合会被炸到',
  );
});

test('the status line shows what a player holds', () => {
  expect(say(bomber.describeSeat(FIGHT, 1))).toBe('💣 1/2 · reach 2');
  const laden = board('bubbles / A B / A: needles=1 shield=2 remotes=3 canKick');
  expect(say(bubbles.describeSeat(laden, 0))).toBe('💧 2/2 · reach 2 · 📍 1 · 🛡️ 2 · 💥 3 · 👟');
});

test.each([
  ['en', bubbles, 'bubble down down'],
  ['fr', bomber, 'bombe bas bas'],
  ['zh-CN', bubbles, '泡泡 下 下'],
])('in %s, the board in words gives orders in the words of the help', (language, game, typed) => {
  const lines = game.describeBoard(board(`${game.id} / A # B / . # . / . . .`), 0);
  expect(lines.map((line) => speak(language)(line)).join()).toContain(`\`${typed}\``);
});

describe.each(LANGUAGES)('in %s', (language) => {
  const speakIt = speak(language, MARKS);

  test.each([
    'bomber / . . . / . A . / . . B',
    'bubbles / . . . / . A . / a? . B / A: remotes=1',
    'bubbles / . . . / . A . / . . B / A: trapped=2 needles=1',
  ])('every order on %s is spelt as it can be typed back', (drawn) => {
    const view = board(drawn);
    const game = view.rules.id === 'bomber' ? bomber : bubbles;
    for (const order of game.legalOrders(view, 0)) {
      expect(game.readOrder(view, 0, speakIt(game.spellOrder(order)))).toEqual({ order });
    }
  });

  test.each([bomber, classic, bubbles, bomber2, bubbles2])(
    'the examples in $id’s help are understood',
    (game) => {
      const examples = [...speakIt(game.help).matchAll(/`(.+?)`/g)].map(([, order = '']) => order);
      const answers = examples.map((order) => game.readOrder(game.setUp('seed', [0, 1]), 0, order));
      expect(examples.length).toBeGreaterThan(3);
      expect(JSON.stringify(answers)).not.toMatch(/unknownWord|unreadable/);
    },
  );
});

test('whatever happens can be said in every language, within the room for it', () => {
  const turns = [...fc.sample(anyMatch, 9).flatMap((match) => match.turns), ...fc.sample(anyScrum, 150)];
  const speakers = LANGUAGES.map((language) => speak(language, MARKS));
  for (const { position, codes } of turns.filter((_, index) => index % 3 === 0)) {
    const seat = bomber.status(position).playing.indexOf(true);
    const order = printOrder(codes[seat] ?? 0);
    const { events } = bomber.step(position, codes.map(printOrder), 'seed');
    const limits = [
      { lines: bomber.describeBoard(position, seat), limit: 1600 },
      { lines: bomber.describeBoard(position), limit: 900 },
      { lines: bomber.describeEvents(events), limit: 900 },
      {
        lines: [bomber.explainOrder(position, seat, order), bomber.describeOrder(position, seat, order)],
        limit: 400,
      },
    ];
    for (const speakIt of speakers) {
      for (const { lines, limit } of limits) {
        expect(lines.map((line) => speakIt(line)).join('\n').length).toBeLessThan(limit);
      }
    }
  }
});
