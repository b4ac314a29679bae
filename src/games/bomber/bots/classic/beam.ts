import { at } from '../../../../lib/at.ts';
import type { Tile } from '../../board/grid.ts';
import { type Action, DROP, NO_ACTION, type OrderCode, STAY } from '../../state/order-code.ts';
import { playerAt } from '../../state/position.ts';
import { MOST_TURNS } from './forecast.ts';
import type { Plan, Race } from './race.ts';
import { SEARCH } from './weights.ts';

/** A sequence of one player's orders, and where it leads. */
export interface Line {
  readonly first: OrderCode;
  readonly plan: Plan;
  readonly tile: Tile;
  /** What its first order and the tiles on its way were worth. */
  readonly past: number;
  readonly value: number;
}

export interface Task {
  readonly turns: number;
  readonly nodes: number;
  /** The orders that a line may begin with, and what each adds to its value. Without it, any may. */
  readonly openings?: ReadonlyMap<OrderCode, number> | undefined;
}

/** Beam search. Each turn gets an equal share of the nodes, and spends it on the best lines first. */
export function bestLine(race: Race, { nodes, openings, ...task }: Task): Line {
  const { terrain } = race.start;
  const turns = Math.min(task.turns, MOST_TURNS, terrain.lastTurn + 1);
  const end = terrain.nodes + nodes;
  const width = Math.max(2, Math.round((SEARCH.tileShare * nodes) / turns));
  const byTile: Line[][] = terrain.steps.map(() => []);

  /** Tries each step after the line, and keeps those that are among their tile's best and can survive. */
  function extend(line: Line, before: Plan, action: Action, turn: number): void {
    const worthBefore = race.worth(before, turn);
    for (const { to, order } of terrain.steps[line.tile] ?? []) {
      if (!before.forecast.canStep(line.tile, to, turn)) continue;
      const first = turn === 0 ? order | action : line.first;
      const earlier = turn === 0 && openings ? openings.get(first) : line.past;
      if (earlier === undefined) continue;
      terrain.nodes++;
      const plan = before.forecast.blasts.hasItem(to, turn) ? race.afterPickup(before, to, turn) : before;
      const past = earlier + (race.placement.stay[to] ?? 0);
      const worth = plan === before ? worthBefore : race.worth(plan, turn);
      const value = worth + race.placeWorth(plan, to, turn) + past;
      const rivals = byTile[to] ?? [];
      const slot = slotFor(rivals, plan, width);
      if (slot < rivals.length && (rivals[slot]?.value ?? 0) >= value) continue;
      if (plan.forecast.hasWayOut(to, turn)) replace(rivals, slot, { first, plan, tile: to, past, value });
    }
  }

  const [first = STAY] = openings?.keys() ?? [];
  const { tile } = playerAt(terrain.position, race.seat);
  let best: Line = { first, plan: race.emptyPlan(), tile, past: 0, value: 0 };
  let beam = [best];
  for (let turn = 0; turn < turns; turn++) {
    const limit = terrain.nodes + (end - terrain.nodes) / (turns - turn);
    for (const line of beam) {
      const { plan, tile } = line;
      extend(line, plan, NO_ACTION, turn);
      // A bomb that breaks nothing can only be for a trap, and those are judged among the openings.
      if (plan.forecast.canDrop(race.seat, tile, turn) && (turn === 0 || race.hasTarget(plan, tile, turn))) {
        extend(line, race.afterDrop(plan, tile, turn), DROP, turn);
      }
      if (terrain.nodes >= limit) break;
    }
    beam = [];
    for (const lines of byTile) if (lines.length > 0) beam.push(...lines.splice(0));
    beam.sort((a, b) => b.value - a.value);
    best = beam[0] ?? best;
  }
  return best;
}

/** The place that a new line competes for: that of a line with the same plan, or a free one, or the worst's. */
function slotFor(rivals: readonly Line[], { hash }: Plan, width: number): number {
  let slot = 0;
  while (slot < rivals.length && rivals[slot]?.plan.hash !== hash) slot++;
  return Math.min(slot, width - 1);
}

/** Puts the line in place of a worse one, keeping the best first. */
function replace(rivals: Line[], slot: number, line: Line): void {
  let index = slot;
  for (; index > 0 && at(rivals, index - 1).value < line.value; index--)
    rivals[index] = at(rivals, index - 1);
  rivals[index] = line;
}
