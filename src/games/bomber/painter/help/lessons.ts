import type { Order } from '../../../kit/game.ts';
import type { Ruleset } from '../../state/ruleset.ts';

/** A small board in the game's notation and a turn to play on it, so that help shows the real rules at work. */
export interface Lesson {
  /** Rows are parted by a bar. */
  readonly board: string;
  readonly orders: readonly Order[];
  /** The orders as arrows, the turn's blasts, where A and B could throw, or the board after it. */
  readonly shows: 'plan' | 'blasts' | 'aims' | 'result';
}

const lesson = (shows: Lesson['shows'], board: string, ...orders: Order[]): Lesson => ({
  shows,
  board,
  orders,
});

const WALK = lesson('plan', 'A . . x . | . # . # . | x x . B .', 'right right', 'right up');
const ATTACKS = [
  lesson('result', 'x . A . . | . # . # . | x . . . B', 'bomb down down', 'stay'),
  lesson('aims', '. . . . . | A . . . B | . . . . .', 'stay', 'stay'),
  lesson('blasts', 'x . . . x | A . . . . | x . . B .', 'throw right right', 'up'),
];
const CROWN = lesson('result', 'x . . x . | . # * # @ | x A . . B', 'right up', 'stay');

/** A board, or a chart of the items or of the ways to win. */
type Panel = Lesson | 'items' | 'ways';

/** The numbered lines of a game's help, one for one. */
export const PANELS: Record<Ruleset['id'], readonly Panel[]> = {
  bomber: [WALK, ...ATTACKS, CROWN],
  party: [WALK, ...ATTACKS, lesson('result', 'x . . . x | A . * . . | x . . . B', 'right', 'stay')],
  classic: [
    lesson('plan', 'A . . x+ x | . # . # . | x> x . . B', 'right', 'left'),
    lesson('result', 'x> . A . . | . # . # . | x . . . B', 'bomb down', 'stay'),
    lesson('blasts', 'x> . a1 . B | . # . # . | x A . . .', 'stay', 'stay'),
    lesson('plan', '> . A . %+ | . # . # . | x> . + . B', 'left', 'left'),
    'items',
    'ways',
  ],
  bubbles: [
    lesson('plan', 'A . . x . | . # . # . | x . . = B', 'right right', 'left'),
    lesson('result', '. . A . x | . # . # . | ^ . . . B', 'bomb down down', 'stay'),
    lesson('result', 'x . . . x | . A^ . B . | x . . . x', 'bomb down right', 'stay'),
    lesson('plan', 'x . . . x | . A . B . | x . . . x | B: trapped=2 needles=0', 'right right', 'stay'),
    CROWN,
  ],
};
