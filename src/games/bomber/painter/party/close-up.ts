import type { Colour } from '../../../../drawing/kit/palette.ts';
import { inked } from '../../../../drawing/kit/pen.ts';
import { Picture } from '../../../../drawing/kit/picture.ts';
import { badge, seatLook } from '../../../../drawing/kit/seats.ts';
import { sprites } from '../../../../drawing/kit/sprite.ts';
import { clock, crown, stampNumber } from '../../../../drawing/kit/symbols.ts';
import type { Scene, Standing } from '../../../../drawing/painter.ts';
import { card } from '../../../../drawing/scoreboard.ts';
import { at } from '../../../../lib/at.ts';
import { columnOf, NOWHERE, rowOf, type Tile, tileAt, tileName } from '../../board/grid.ts';
import type { Player, Position } from '../../state/position.ts';
import { CLOSE_UP_REACH, LABELLED_MARGIN, PLAIN_MARGIN } from '../scene/canvas.ts';
import { leaderOf } from '../scene/objects.ts';
import { coordinate } from '../sprites/scenery.ts';
import { THEME_OF, TILE } from '../sprites/theme.ts';

const HEADER = 78;
/** The side of a tile on the small map: four pixels. */
const DOT = 4.8;

const patch = sprites(40, (pen, columns: number, rows: number, colour: Colour) =>
  pen.box(0, 0, columns * DOT, rows * DOT, 0, colour),
);
const pin = sprites(10, (pen, look: number) => {
  pen.disc(0, 0, 6.5, inked('white', 1.2));
  pen.disc(0, 0, 4, inked(seatLook(look).main, 0.8));
});

/** A close-up with its coordinates, under the turn, the player's points and rank, and a small map of the field. */
export function framedCloseUp(
  closeUp: Picture,
  { turn, scores }: Standing,
  { view, marks }: Scene<Position>,
  player: Readonly<Player>,
): Picture {
  const margins = LABELLED_MARGIN + PLAIN_MARGIN;
  const picture = new Picture(closeUp.width + margins, HEADER + closeUp.height + margins, closeUp.zoom);
  picture.paste(new Picture(picture.width, HEADER, closeUp.zoom, 'ink'), 0, 0);
  picture.paste(closeUp, LABELLED_MARGIN, HEADER + LABELLED_MARGIN);
  drawCoordinates(picture, view, middleOf(view, player));

  const y = HEADER / 2;
  const leads = leaderOf(scores) === player.seat;
  const rank = 1 + scores.filter((score) => score > player.score).length;
  picture.stamp(clock(), 20, y);
  stampNumber(picture, String(turn - 1), 54, y, 17, 'mist');
  picture.stamp(card(190, leads ? 'leads' : 'plain'), 176, y);
  picture.stamp(badge(player.look, at(marks, player.seat), 1.35), 108, y);
  stampNumber(picture, String(player.score), 166, y, 22, leads ? 'gold' : 'white');
  if (leads) picture.stamp(crown(0.9), 234, y + 1);
  else if (player.score > 0) stampNumber(picture, `#${rank}`, 234, y, 17, 'mist');
  drawMap(picture, view, player);
  return picture;
}

/** The player's tile, or near the rim the closest one that keeps the close-up full of field. */
export function middleOf({ grid }: Position, { tile }: Readonly<Player>): Tile {
  const within = (line: number, lines: number) =>
    Math.max(CLOSE_UP_REACH, Math.min(line, lines - 1 - CLOSE_UP_REACH));
  return tileAt(grid, within(columnOf(grid, tile), grid.width), within(rowOf(grid, tile), grid.height));
}

function drawCoordinates(picture: Picture, { grid, rules }: Position, middle: Tile): void {
  const [column, row] = [columnOf(grid, middle), rowOf(grid, middle)];
  const theme = THEME_OF[rules.id];
  for (let step = -CLOSE_UP_REACH; step <= CLOSE_UP_REACH; step++) {
    const along = LABELLED_MARGIN + (step + CLOSE_UP_REACH + 0.5) * TILE;
    const [beside, below] = [tileAt(grid, column + step, row), tileAt(grid, column, row + step)];
    if (beside !== NOWHERE)
      picture.stamp(coordinate(theme, tileName(grid, beside).slice(0, 1)), along, HEADER + 12);
    if (below !== NOWHERE)
      picture.stamp(coordinate(theme, tileName(grid, below).slice(1)), 11, HEADER + along);
  }
}

/** The hill, everyone else as a speck, and the player. */
function drawMap(picture: Picture, { grid, players, crown: hill }: Position, own: Readonly<Player>): void {
  const [x, y] = [picture.width - 46, HEADER / 2];
  const pointOf = (tile: Tile) =>
    [
      x + (columnOf(grid, tile) - (grid.width - 1) / 2) * DOT,
      y + (rowOf(grid, tile) - (grid.height - 1) / 2) * DOT,
    ] as const;
  picture.stamp(patch(grid.width, grid.height, 'grass'), x, y);
  if (hill !== NOWHERE) picture.stamp(patch(3, 3, 'purple'), ...pointOf(hill));
  for (const { tile } of players)
    if (tile !== NOWHERE) picture.stamp(patch(0.6, 0.6, 'night'), ...pointOf(tile));
  picture.stamp(pin(own.look), ...pointOf(own.tile));
}
