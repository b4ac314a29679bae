import { at } from '../../../lib/at.ts';
import { FLOOR } from './cell.ts';
import { columnOf, distance, type Grid, type Tile } from './grid.ts';
import { type LayOut, mirrorGroups } from './layouts.ts';
import { stepsFrom } from './steps.ts';

/** Two turns from the crown at least, and out of each other's range on the first. */
const FEWEST_STEPS_TO_CROWN = 4;
const FEWEST_STEPS_APART = 6;
/** From further apart, a duel opens with turns of walking, and mostly by the same way. */
const MOST_STEPS_APART = 10;

/** The same board, with the players on any bare tile and its mirror images, so that no seat is better off. */
export function withAnyStart(layOut: LayOut): LayOut {
  return (random, seats) => {
    const layout = layOut(random, seats);
    const { grid, cells, crown } = layout;
    const stepsTo = stepsFrom(layout, [crown]);
    const isStart = (tile: Tile) => {
      const steps = stepsTo.get(tile) ?? 0;
      return cells[tile] === FLOOR && steps >= FEWEST_STEPS_TO_CROWN && steps <= distance(grid, 0, crown);
    };
    const isSpread = (starts: readonly Tile[]) =>
      starts.length === seats &&
      starts.every((tile, seat) =>
        starts.slice(0, seat).every((other) => distance(grid, tile, other) >= FEWEST_STEPS_APART),
      );
    const choices = mirrorGroups(grid)
      .filter((images) => isStart(at(images, 0)))
      .flatMap((images) => (seats > 2 ? [inCornerOrder(images)] : pairsOf(grid, images)))
      .map((starts) => starts.slice(0, seats));
    return { ...layout, starts: random.pick(choices.filter(isSpread)) };
  };
}

/** As `corners` seats them, which keeps team-mates on one side. */
const inCornerOrder = (images: readonly Tile[]): Tile[] =>
  [0, 3, 1, 2].flatMap((index) => images[index] ?? []);

/** One on the left and one on the right. Players above each other would mostly meet on the same two tiles. */
function pairsOf(grid: Grid, images: readonly Tile[]): Tile[][] {
  const isLeft = (tile: Tile) => columnOf(grid, tile) < grid.width >> 1;
  const right = images.filter((tile) => !isLeft(tile));
  return images
    .filter(isLeft)
    .flatMap((tile) =>
      right.filter((other) => distance(grid, tile, other) <= MOST_STEPS_APART).map((other) => [tile, other]),
    );
}
