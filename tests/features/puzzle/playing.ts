import { BOT, stateOf } from '../../../src/features/puzzle/rules/solver.ts';
import { withGoal } from '../../../src/features/puzzle/rules/variant.ts';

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
