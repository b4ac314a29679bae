import { BOT, PLAYER, stateOf } from '../../../src/features/puzzle/rules/solver.ts';
import { withGoal } from '../../../src/features/puzzle/rules/variant.ts';
import { bomber2 } from '../../../src/games/bomber/index.ts';

/** Where the player's orders lead against the scripted bot. */
export function playPuzzle({ goal, position }, orders) {
  const rules = withGoal(goal);
  let now = { position, events: [] };
  for (const order of orders) {
    if (rules.status(now.position).outcome) break;
    now = rules.step(now.position, [order, rules.script(now.position, BOT, [order])]);
  }
  return { ...now, state: stateOf(goal, now.position) };
}

/** The pad's keys, each with the action to arm for it, that end the puzzle as wanted. */
export function keysTo(puzzle, wanted, keys = []) {
  const { position, state } = playPuzzle(
    puzzle,
    keys.map(({ order }) => order),
  );
  if (state !== 'playing') return state === wanted ? keys : undefined;
  for (const armed of [undefined, 'bomb', 'throw'])
    for (const key of bomber2.pad(position, PLAYER, armed).flat()) {
      const line = key.order && keysTo(puzzle, wanted, [...keys, { ...key, armed }]);
      if (line) return line;
    }
}

export async function tapOut(person, board, keys) {
  for (const { armed, emoji } of keys) {
    if (armed) await person.tap(board, { bomb: '💣', throw: '🧨' }[armed]);
    await person.tap(board, emoji);
  }
  return board.now;
}
