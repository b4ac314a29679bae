import type { Seat } from '../../../kit/game.ts';
import type { Tile } from '../../board/grid.ts';
import { enemiesOf, playerAt } from '../../state/position.ts';
import type { Forecast } from './forecast.ts';

/** The largest share of an enemy's room that a bomb dropped now takes away. The last bomb is saved for a sure trap. */
export function squeeze(start: Forecast, seat: Seat): number {
  const { position } = start.terrain;
  const { tile, inHand, capacity } = playerAt(position, seat);
  if (inHand < Math.min(2, capacity)) return 0;
  const after = start.withDrop(seat, tile, 0);
  const shares = enemiesOf(position, seat).map(
    (enemy) => 1 - (1 + room(after, enemy.tile)) / (1 + room(start, enemy.tile)),
  );
  return Math.max(0, ...shares);
}

/** On how many tiles someone could be alive once a bomb dropped now has gone off. */
function room(forecast: Forecast, from: Tile): number {
  const { terrain, blasts } = forecast;
  let tiles = new Set([from]);
  for (let turn = 0; turn <= terrain.position.rules.fuse; turn++) {
    const next = new Set<Tile>();
    for (const tile of tiles) {
      for (const { to } of terrain.steps[tile] ?? []) {
        if (forecast.canStep(tile, to, turn) && !(((blasts.fire[to] ?? 0) >> turn) & 1)) next.add(to);
      }
    }
    tiles = next;
  }
  return tiles.size;
}
