import type { Direction } from './directions.ts';
import type { PadKey } from './game.ts';

/** One of the 13 moves that every game's pad shares. A diagonal is two steps round a corner. */
export interface PadMove {
  readonly emoji: string;
  readonly steps: readonly Direction[];
}

const move = (emoji: string, ...steps: Direction[]): PadMove => ({ emoji, steps });

const MOVE_ROWS = [
  [move('↖️', 'up', 'left'), move('⬆️', 'up'), move('↗️', 'up', 'right')],
  [move('⬅️', 'left'), move('🧍'), move('➡️', 'right')],
  [move('↙️', 'down', 'left'), move('⬇️', 'down'), move('↘️', 'down', 'right')],
  [
    move('⏪', 'left', 'left'),
    move('⏫', 'up', 'up'),
    move('⏬', 'down', 'down'),
    move('⏩', 'right', 'right'),
  ],
];

export const PAD_MOVES: readonly PadMove[] = MOVE_ROWS.flat();

/** The moves in their places, with a game's own three keys down the right. Rows of five wrap on a phone. */
export function layOutPad(
  keyFor: (move: PadMove) => PadKey,
  side: readonly [PadKey, PadKey, PadKey],
): PadKey[][] {
  return MOVE_ROWS.map((row, index) => [...row.map(keyFor), ...side.slice(index, index + 1)]);
}
