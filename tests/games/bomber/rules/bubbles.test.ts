import { describe, expect, test } from 'vitest';
import { drawing, play } from '../boards.ts';

const RULES: Record<string, [string, string, string[], string][]> = {
  traps: [
    ['a blast traps', 'b1 A # B', ['stay'], '. A # B / A: trapped=2'],
    [
      'a trapped player neither walks nor drops',
      'A . B / A: trapped=2',
      ['bomb right'],
      'A . B / A: trapped=1',
    ],
    ['time runs out after two turns', 'b1 A # B', ['stay', 'stay', 'stay'], '. . # B / A: outAt=3'],
    ['a second blast adds no time', 'b1 A # B / A: trapped=2', ['stay'], '. A # B / A: trapped=1'],
    [
      'an enemy bursts the bubble and walks on',
      '. A B / A: trapped=2',
      ['stay, left left'],
      'B . . / A: outAt=1',
    ],
    [
      'a team-mate frees from the next tile',
      'A C B / A: trapped=1 / C: team=0',
      ['stay, stay, left'],
      'A C B / C: team=0',
    ],
    [
      'and stops whoever follows',
      'A C B / A: trapped=1 / C: team=0',
      ['stay, left, left'],
      'A C B / B: bumped / C: team=0',
    ],
    [
      'a friend and an enemy who come together bump',
      'C A B / A: trapped=2 / C: team=0',
      ['stay, left, right'],
      'C A B / A: trapped=1 / B: bumped / C: team=0 bumped',
    ],
    ['the crown gives a trapped player nothing', 'A* . B / A: trapped=2', ['stay'], 'A* . B / A: trapped=1'],
  ],
  boxes: [
    ['a box is pushed one tile, with what it hides', 'A =+ . . B', ['right right'], '. A =+ . B'],
    ['a push may be the second step', 'A . = . B', ['right right'], '. . A = B'],
    ['a box crushes an item', 'A = > B', ['right'], '. A = B'],
    ['a crate is not pushed', 'A x . B', ['right'], 'A x . B'],
    ['nor are two boxes', 'A = = . B', ['right'], 'A = = . B'],
    ['a box does not go onto spikes', 'A = ^ B', ['right'], 'A = ^ B'],
    ['or off the board', 'B A =', ['right'], 'B A ='],
    ['or onto a player', 'A = B', ['right'], 'A = B'],
    ['or where a player is going', 'A = . B', ['right, left'], 'A = B .'],
    ['two boxes pushed at one tile both stay', 'A = . = B', ['right, left'], 'A = . = B'],
    ['a box breaks, scores and drops its item', 'a1 =! A B', ['stay'], '. ! A B / A: score=1'],
  ],
  spikes: [
    ['can be walked on', 'A ^ B', ['right'], '. A^ B'],
    [
      'burst a dropped bubble in the same turn',
      'x A^ . # / # # . B',
      ['bomb right down'],
      '. ^ . # / # # A B / A: score=1',
    ],
    ['burst a remote one too', 'A^ # B / A: remotes=1', ['bomb stay'], 'A^ # B / A: trapped=2'],
    [
      'stop and burst a kicked one',
      'A b2 . . ^ . B / A: canKick',
      ['right'],
      '. A . . ^ . B / A: canKick / B: trapped=2',
    ],
  ],
  needles: [
    ['are picked up', 'A ! B', ['right'], '. A B / A: needles=1'],
    [
      'free a player, who may walk at once',
      'A . . B / A: trapped=1 needles=1',
      ['needle right right'],
      '. . A B',
    ],
    ['come before an enemy’s step', 'A B / A: trapped=2 needles=1', ['needle stay, left'], 'A B / B: bumped'],
    ['are not spent by a free player', 'A B / A: needles=1', ['needle stay'], 'A B / A: needles=1'],
  ],
  shields: [
    ['work from the pickup', 'A $ b1 # B', ['right'], '. A . # B / A: shield=2'],
    ['and for two more turns', 'A $ b3 # B', ['right', 'stay', 'stay'], '. A . # B'],
    ['and no longer', 'A $ b4 # B', ['right', 'stay', 'stay', 'stay'], '. A . # B / A: trapped=2'],
  ],
  remotes: [
    [
      'make the next three bubbles wait',
      'A & . . B',
      ['right', 'bomb right', 'stay', 'stay'],
      '. a? A . B / A: remotes=2',
    ],
    ['run out', 'A . . B / A: remotes=1', ['bomb right', 'bomb right'], 'a? a2 A B'],
    ['set off only their owner’s, after the walk', 'a? . A . # b? B', ['detonate right'], '. . . A # b? B'],
    ['do not stop a chain', 'b1 a? . x A B', ['stay'], '. . . . A B / A: score=1'],
  ],
  kicks: [
    ['need the item', 'A b2 . B', ['right'], 'A b1 . B'],
    ['are learnt on the way', 'A ~ b2 . . # B', ['right right'], '. . A . b1 # B / A: canKick'],
    ['slide a bubble up to a player', 'A b2 . . B / A: canKick', ['right right'], '. A . b1 B / A: canKick'],
    ['or an item', 'A b2 . + B / A: canKick', ['right'], '. A b1 + B / A: canKick'],
    ['need room', 'A b2 x B / A: canKick', ['right'], 'A b1 x B / A: canKick'],
    [
      'miss a bubble that someone stands on',
      'A Bb2 . / A: canKick',
      ['right'],
      'A Bb1 . / A: bumped canKick',
    ],
    [
      'stop two bubbles short of one tile',
      'A a2 . . . b2 B / A: canKick / B: canKick',
      ['right, left'],
      '. A a1 . b1 B . / A: canKick / B: canKick',
    ],
  ],
};

describe.each(Object.entries(RULES))('%s', (_, rules) => {
  test.each(rules)('%s', (_name, before, turns, after) => {
    expect(drawing(play(`bubbles / ${before}`, ...turns).position)).toBe(after);
  });
});

test('a push and a kick tell where the thing went', () => {
  const { events } = play('bubbles / A = . # / B b2 . . / B: canKick', 'right, right');
  expect(events).toContainEqual({ kind: 'push', seat: 0, from: 1, to: 2 });
  expect(events).toContainEqual({ kind: 'kick', seat: 1, from: 5, to: 7 });
});
