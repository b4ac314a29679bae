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

export const LESSONS: Record<Ruleset['id'], readonly Lesson[]> = {
  bomber: [
    WALK,
    lesson('result', 'x . A . . | . # . # . | x . . . B', 'bomb down down', 'stay'),
    lesson('result', 'x . a2 . . | . # . # . | x . A . B', 'left', 'up up'),
    lesson('blasts', 'x . a1 . B | . # . # . | x A . . .', 'stay', 'stay'),
    CROWN,
  ],
  classic: [
    lesson('plan', 'A . . x+ x | . # . # . | x> x . . B', 'right', 'left'),
    lesson('result', 'x> . A . . | . # . # . | x . . . B', 'bomb down', 'stay'),
    lesson('result', 'x> . a2 . . | . # . # B | x . A . .', 'left', 'up'),
    lesson('blasts', 'x> . a1 . B | . # . # . | x A . . .', 'stay', 'stay'),
    lesson('plan', '> . A . %+ | . # . # . | x> . + . B', 'left', 'left'),
  ],
  bubbles: [
    lesson('plan', 'A . . x . | . # . # . | x . . = B', 'right right', 'left'),
    lesson('result', 'x . A . . | . # . # . | x . . . B', 'bomb down down', 'stay'),
    lesson('blasts', 'x . a1 . B | . # . # . | x A . . .', 'stay', 'stay'),
    lesson('plan', 'x . . . x | . A . B . | x . . . x | B: trapped=2', 'right right', 'stay'),
    lesson('blasts', '. . A^ . . | . . . # ^ | x . . . B', 'bomb down left', 'stay'),
    CROWN,
  ],
};
