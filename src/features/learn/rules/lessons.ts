import type { GameId, Order } from '../../../games/kit/game.ts';
import type { TextKey } from '../../../text/phrase.ts';

type Named<Key> = Key extends `lesson.${infer Name}.task` ? Name : never;

export interface Lesson {
  /** Names its texts. Progress is stored by it, so it never changes. */
  readonly name: Named<TextKey>;
  /** A tile to reach, points to score, or to last all the turns. */
  readonly goal: { readonly flag: string } | { readonly points: number } | 'survive';
  readonly turns: number;
  /** In the game's notation. The learner has the first seat. */
  readonly start: string;
  /** The bot's orders, turn by turn, after which it stays. Against `easy` it is a real fight, and a hit does not end it. */
  readonly bot?: readonly Order[] | 'easy';
}

/** Every game that /learn offers has at least one. */
type Lessons = { [Id in GameId]: Id extends 'party' ? readonly Lesson[] : readonly [Lesson, ...Lesson[]] };

export const LESSONS: Lessons = {
  party: [],
  bomber: [
    {
      name: 'walk',
      goal: { flag: 'E3' },
      turns: 6,
      start: `bomber
        . . . . . . .
        . # . # . # .
        . . . # . . .
        . # . # . # .
        A . . . . . .
        A: capacity=0 sticks=0`,
    },
    {
      name: 'bomb',
      goal: { flag: 'F3' },
      turns: 10,
      start: `bomber
        . . . # . . .
        . . . # . # .
        . . A x . . .
        . . . # . # .
        . . . # . . .
        A: reach=3 sticks=0`,
    },
    {
      name: 'throw',
      goal: { points: 3 },
      turns: 1,
      start: `bomber
        . . . . . . .
        . # . # . # .
        . . A x B . .
        . # . # . # .
        . . . . . . .
        A: capacity=0
        B: sticks=0`,
    },
    {
      name: 'dodge',
      goal: 'survive',
      turns: 1,
      bot: ['throw left left'],
      start: `bomber
        . . . . . . .
        . # . # . # .
        . . A x B . .
        . # . # . # .
        . . . . . . .
        A: capacity=0 sticks=0`,
    },
    {
      name: 'crown',
      goal: { points: 3 },
      turns: 6,
      start: `bomber
        . . . . . . B
        . # . . . # .
        . A . * . b2/3 .
        . # . . . # .
        . . . . . . .
        A: capacity=0 sticks=0
        B: sticks=0`,
    },
    {
      name: 'fight',
      goal: { points: 5 },
      turns: 12,
      bot: 'easy',
      start: `bomber
        . . x . x . B
        . # . . . # .
        . . . * . . .
        . # . . . # .
        A . x . x . .
        A: reach=3 sticks=3
        B: reach=3`,
    },
  ],
  classic: [
    {
      name: 'crate',
      goal: { points: 1 },
      turns: 10,
      start: `classic
        . . . . . . .
        . # . # . # .
        . . A x . . .
        . # . # . # .
        . . . . . . .`,
    },
    {
      name: 'chain',
      goal: 'survive',
      turns: 2,
      start: `classic
        . . . . . . B
        . # . # . # .
        . . b6 . b2 . .
        . # A # . # .
        . . . . . . x
        A: capacity=0
        B: capacity=2`,
    },
    {
      name: 'crates',
      goal: { points: 3 },
      turns: 12,
      start: `classic
        . . . . x . .
        . # . # . # .
        . . A . . . x
        . # . # . # .
        . . . . x . .`,
    },
  ],
  bubbles: [
    {
      name: 'trap',
      goal: { points: 3 },
      turns: 6,
      start: `bubbles
        . . . . . . .
        . # . . . # .
        . . A . B . .
        . # . . . # .
        . . . . . . .
        A: reach=3`,
    },
    {
      name: 'needle',
      goal: { flag: 'F3' },
      turns: 4,
      start: `bubbles
        . . . . . . .
        . # . . . # .
        . A . . . . .
        . # . . . # .
        . . . . . . .
        A: capacity=0 trapped=2`,
    },
    {
      name: 'spikes',
      goal: { points: 3 },
      turns: 2,
      bot: ['stay', 'up right'],
      start: `bubbles
        . . . . . . .
        . # . . . . .
        . . A^ . B . .
        . # . . . . .
        . . . . . . ^
        A: reach=3`,
    },
  ],
  tanks: [
    {
      name: 'drive',
      goal: { points: 2 },
      turns: 4,
      start: `turn 1 gunner 0 field dunes
        tank -3000,2000 score 0 shield 2
        tank 4000,-3000 score 0 shield 2`,
    },
    {
      name: 'evade',
      goal: 'survive',
      turns: 2,
      start: `turn 1 gunner 1 field dunes
        tank -2000,2000 score 0
        tank 0,2000 score 0 shield 2`,
    },
    {
      name: 'aim',
      goal: { points: 2 },
      turns: 1,
      bot: ['right right'],
      start: `turn 1 gunner 0 field dunes
        tank -3000,3000 score 0
        tank -3000,1000 score 0`,
    },
  ],
};

export function findLesson(game: GameId, name?: string): Lesson | undefined {
  return LESSONS[game].find((lesson) => lesson.name === name);
}
