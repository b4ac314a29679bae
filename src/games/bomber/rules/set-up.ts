import { at } from '../../../lib/at.ts';
import { randomStream, type Seed } from '../../kit/random.ts';
import { BREAKABLE, itemCell } from '../board/cell.ts';
import { NOWHERE } from '../board/grid.ts';
import { mirrorGroups } from '../board/layouts.ts';
import { newPlayer, type Position } from '../state/position.ts';
import type { Ruleset } from '../state/ruleset.ts';

export function setUp(rules: Ruleset, seed: Seed, teams: readonly number[]): Position {
  const { grid, cells, starts, crown } = rules.layOut(randomStream(seed, 'map'), teams.length);

  const random = randomStream(seed, 'items');
  const crates = mirrorGroups(grid).filter((group) => at(cells, at(group, 0)) & BREAKABLE);
  for (const group of random.shuffled(crates).slice(0, Math.round(crates.length * rules.itemShare))) {
    const item = itemCell(random.pick(rules.items));
    for (const tile of group) cells[tile] = at(cells, tile) | item;
  }

  return {
    rules,
    grid,
    turn: 1,
    lastTurn: rules.lastTurn,
    cells,
    rubble: [],
    bombs: [],
    players: teams.map((team, seat) => newPlayer(rules, seat, team, at(starts, seat))),
    crown,
    nextCrown: NOWHERE,
  };
}
