import { expect, test } from 'vitest';
import { storyOf } from '../../../src/features/replay/rules/story.ts';
import { bomber2 } from '../../../src/games/bomber/index.ts';
import { speak } from '../../../src/text/catalogue.ts';
import { board } from '../../games/bomber/boards.ts';

/** The story of a duel from a drawn board, with both orders of each turn. */
function told(drawn, ...turns) {
  const orders = turns.map((turn) => turn.split(', '));
  const { sentences } = storyOf({
    game: 'bomber',
    rulesVersion: 2,
    seed: 'seed',
    startPosition: bomber2.print(board(`bomber rules=2 lastTurn=${turns.length} / ${drawn}`)),
    teams: [0, 1],
    resignedTurns: [null, null],
    orders,
    sources: orders.map(() => ['person', 'person']),
  });
  return sentences.map((each) => speak('en', ['A', 'B'])(each)).join(' ');
}

test('a tie-break says what it went by, and drawing level is not told as the loser’s turning point', () => {
  const catchingUp = ['throw right right, stay', 'stay, right', 'stay, stay', 'stay, stay'];
  expect(told('A . B *', ...catchingUp)).toBe('The points were level, and A had more hearts left.');
  expect(told('A * B', 'right, stay', 'left, left')).toBe(
    'The points were level, and B had the last turn on the crown.',
  );
});

test('a lead is told once', () => {
  expect(told('A * B', 'stay, stay', 'right, stay', 'stay, stay')).toBe('A led from turn 2 to the end.');
  expect(told('A * B', 'stay, stay', 'right, stay')).toBe('A took the lead on the last turn.');
});

test('a knockout, which the result tells, is told again only for want of anything else', () => {
  expect(told('A . B / B: hearts=1', 'throw right right, stay')).toBe('A landed a hit, and took none.');
  expect(told('A # b1 B / B: hearts=1', 'stay, stay')).toBe(
    'It ended when B was knocked out by their own blast.',
  );
});
