import { LRUCache } from 'lru-cache';
import { bomber2 } from '../../../games/bomber/index.ts';
import { advance, step } from '../../../games/bomber/rules/engine.ts';
import { legalCodes } from '../../../games/bomber/rules/legal.ts';
import { hasWayOut } from '../../../games/bomber/safety/escape.ts';
import type { Event } from '../../../games/bomber/state/events.ts';
import { type OrderCode, parseOrder, printOrder } from '../../../games/bomber/state/order-code.ts';
import type { Position } from '../../../games/bomber/state/position.ts';
import { best } from '../../../games/kit/choose.ts';
import type { Game, Order, Status } from '../../../games/kit/game.ts';
import type { Rules } from '../../../match/rules/match.ts';
import { BOT, type Goal, PLAYER, Solver, stateOf } from './solver.ts';

/** A reply takes a search, and many people try the same lines. */
const replies = new LRUCache<string, Order>({ max: 1000 });

/** Bomber with a goal in place of its usual end. A wrong order is played out, so that the player sees why it fails. */
export function withGoal(goal: Goal): Game<Position, Event> & Rules {
  const game = bomber2;
  return {
    ...game,
    // With no seed, as the solver proved it.
    step: (position: Position, orders) => step(position, orders),
    status(position: Position): Status {
      const state = stateOf(goal, position);
      const ranks = state === 'solved' ? [1, 2] : [2, 1];
      return {
        ...game.status(position),
        outcome: state === 'playing' ? undefined : { ranks, reason: 'knockout' },
      };
    },
    isDeadly: () => false,
    pad: (view: Position, seat, armed) =>
      game.pad(view, seat, armed).map((row) => row.filter(({ kind }) => kind !== 'help')),
    describeEvents: (events: readonly Event[]) =>
      game.describeEvents(events.map((event) => (event.kind === 'hit' ? { ...event, scorers: [] } : event))),
    script(view: Position, _, orders) {
      const order = orders[PLAYER] ?? 'stay';
      const key = [goal, order, game.print(view)].join();
      const reply = replies.get(key) ?? printOrder(stubbornReply(new Solver(goal), view, parseOrder(order)));
      replies.set(key, reply);
      return reply;
    },
  };
}

/** The reply that leaves the player the least chance; of equals, one that the bot itself can live through. */
function stubbornReply(solver: Solver, position: Position, code: OrderCode): OrderCode {
  return best(legalCodes(position, BOT), (reply) => {
    const next = advance(position, [code, reply]);
    return -chanceOf(solver, next) - (hasWayOut(next, BOT) ? 0 : 0.001);
  });
}

/** The share of the player's orders that win; more than any share once the puzzle is solved, and less once it is failed. */
function chanceOf(solver: Solver, position: Position): number {
  const state = stateOf(solver.goal, position);
  if (state !== 'playing') return state === 'solved' ? 2 : -1;
  return solver.winningCodes(position).length / legalCodes(position, PLAYER).length;
}
