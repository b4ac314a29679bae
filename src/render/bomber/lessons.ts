import type { Ruleset } from '../../games/bomber/rulesets.ts';
import type { Order } from '../../games/game.ts';

/** A small board in the game's notation and a turn to play on it, so that help shows the real rules at work. */
export interface Lesson {
  /** Rows are parted by a bar. */
  readonly board: string;
  readonly orders: readonly Order[];
  /** The orders as arrows, the turn's blasts, or the board after it. */
  readonly shows: 'plan' | 'blasts' | 'result';
}

const lesson = (shows: Lesson['shows'], board: string, ...orders: Order[]): Lesson => ({
  shows,
  board,
  orders,
});

const WALK = lesson('plan', 'A . . x . | . # . # . | x x . B .', 'right right', 'right up');
const CROWN = lesson('result', 'x . . + x | . # * # . | x A . . B', 'right up', 'stay');

/** With the ways to win after them, these are the numbered lines of each game's help, one for one. */
export const LESSONS: Record<Ruleset['id'], readonly (Lesson | 'items')[]> = {
  bomber: [
    WALK,
    lesson('result', 'x . A . . | . # . # . | x . . . B', 'bomb down down', 'stay'),
    lesson('blasts', 'x . a1 . B | . # . # . | x A . . .', 'stay', 'stay'),
    'items',
    CROWN,
  ],
  classic: [
    lesson('plan', 'A . . x+ x | . # . # . | x> x . . B', 'right', 'left'),
    lesson('result', 'x> . A . . | . # . # . | x . . . B', 'bomb down', 'stay'),
    lesson('blasts', 'x> . a1 . B | . # . # . | x A . . .', 'stay', 'stay'),
    lesson('plan', '> . A . %+ | . # . # . | x> . + . B', 'left', 'left'),
    'items',
  ],
  bubbles: [
    lesson('plan', 'A . . x . | . # . # . | x . . = B', 'right right', 'left'),
    lesson('result', 'x . A . . | . # . # . | x . . . B', 'bomb down down', 'stay'),
    lesson('blasts', 'x . a1 . B | . # . # . | x A . . .', 'stay', 'stay'),
    lesson('plan', 'x . . . x | . A . B . | x . . . x | B: trapped=2', 'right right', 'stay'),
    lesson('blasts', '. . A^ . . | . . . # ^ | x . . . B', 'bomb down left', 'stay'),
    CROWN,
    'items',
  ],
};
