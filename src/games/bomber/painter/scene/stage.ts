import type { Colour } from '../../../../drawing/kit/palette.ts';
import type { Point } from '../../../../drawing/kit/pen.ts';
import { Picture } from '../../../../drawing/kit/picture.ts';
import type { Sprite } from '../../../../drawing/kit/sprite.ts';
import { PILLAR, SPIKES } from '../../board/cell.ts';
import { columnOf, distance, rowOf, type Tile, tileName } from '../../board/grid.ts';
import { cellAt, type Position } from '../../state/position.ts';
import { coordinate, floor, hollow, pillar, spikes, texture } from '../sprites/scenery.ts';
import { THEME_OF, THEMES, type ThemeName, TILE } from '../sprites/theme.ts';

/** On the way from one tile to another; `fraction` is 1 on arrival. */
export interface Between {
  readonly from: Tile;
  readonly to: Tile;
  readonly fraction: number;
}

export type Place = Tile | Between;

const LABELLED_MARGIN = 24;
const PLAIN_MARGIN = 8;
/** In pixels. A wider board would only be scaled down by Discord, and take longer to encode. */
const WIDEST_GRID = 470;

/** There are only a few for each map. */
const backdrops = new Map<string, Picture>();

/** A picture of a position's floor and pillars, to draw on by tile. Its frame is red if `isAlarmed`. */
export class Stage {
  readonly theme: ThemeName;
  readonly picture: Picture;
  private readonly margin: number;
  private readonly backdrop: Picture;

  constructor(
    readonly view: Position,
    { shrink = 1, hasCoordinates = true, isAlarmed = false } = {},
  ) {
    this.theme = THEME_OF[view.rules.id];
    this.margin = hasCoordinates ? LABELLED_MARGIN : PLAIN_MARGIN;
    // With an even number of pixels to a tile, sprites meet without seams.
    const tilePixels = 2 * Math.floor((Math.min(TILE, WIDEST_GRID / view.grid.width) * shrink) / 2);
    const ground = String.fromCharCode(...view.cells.map((cell) => cell & (PILLAR | SPIKES)));
    const frame = isAlarmed ? 'redDark' : THEMES[this.theme].frame;
    const key = [this.theme, frame, this.margin, tilePixels, view.grid.width, ground].join();
    const backdrop = backdrops.get(key) ?? this.drawBackdrop(tilePixels / TILE, hasCoordinates, frame);
    backdrops.set(key, backdrop);
    this.backdrop = backdrop;
    this.picture = backdrop.copy();
  }

  /** Takes a tile back to its bare floor. */
  wipe(tile: Tile): void {
    const { pixels, columns, zoom } = this.picture;
    const side = Math.round(TILE * zoom);
    const [x, y] = this.centreOf(tile);
    const corner = (Math.round(y * zoom) - side / 2) * columns + Math.round(x * zoom) - side / 2;
    for (let start = corner; start < corner + side * columns; start += columns)
      pixels.set(this.backdrop.pixels.subarray(start, start + side), start);
  }

  /** Stamps a sprite at a place, perhaps moved by some units. */
  put(sprite: Sprite, place: Place, right = 0, down = 0): void {
    const [x, y] = this.centreOf(place);
    this.picture.stamp(sprite, x + right, y + down);
  }

  centreOf(place: Place): Point {
    const { from, to, fraction } =
      typeof place === 'number' ? { from: place, to: place, fraction: 0 } : place;
    const along = (lineOf: typeof rowOf) => {
      const [start, end] = [lineOf(this.view.grid, from), lineOf(this.view.grid, to)];
      return this.margin + (start + (end - start) * fraction + 0.5) * TILE;
    };
    return [along(columnOf), along(rowOf)];
  }

  /** 1 if the middle of the board is to the right of the tile, else -1. A sign put that way stays in the picture. */
  inwards(tile: Tile): number {
    return columnOf(this.view.grid, tile) < this.view.grid.width / 2 ? 1 : -1;
  }

  /** The points of an arrow along a path, from the edge of its first tile so as not to cover who is there. */
  lineAlong([from, to, ...rest]: readonly Tile[]): Point[] {
    if (from === undefined || to === undefined) return [];
    return [{ from, to, fraction: 0.5 / distance(this.view.grid, from, to) }, to, ...rest].map((place) =>
      this.centreOf(place),
    );
  }

  private drawBackdrop(zoom: number, hasCoordinates: boolean, frame: Colour): Picture {
    const { theme, margin, view } = this;
    const { grid } = view;
    const [width, height] = [grid.width * TILE, grid.height * TILE];
    const picture = new Picture(margin + width + PLAIN_MARGIN, margin + height + PLAIN_MARGIN, zoom, frame);
    picture.sketch((pen) =>
      pen.box(margin + width / 2, margin + height / 2, width + 4, height + 4, 2, 'ink'),
    );

    for (const [tile, cell] of view.cells.entries()) {
      const [column, row] = [columnOf(grid, tile), rowOf(grid, tile)];
      const [x, y] = this.centreOf(tile);
      const isShaded = (cellAt(view, tile - grid.width) & PILLAR) !== 0;
      picture.stamp(floor(theme, (column + row) % 2 === 1, isShaded), x, y);
      if ((column * 3 + row * 7) % 5 === 1) picture.stamp(texture(theme), x, y);
      if (cell & PILLAR) picture.stamp(pillar(theme), x, y);
      if (cell & SPIKES) picture.stamp(hollow(), x, y);
      if (cell & SPIKES) picture.stamp(spikes(), x, y);
      const name = tileName(grid, tile);
      if (hasCoordinates && row === 0) picture.stamp(coordinate(theme, name.slice(0, 1)), x, 11);
      if (hasCoordinates && column === 0) picture.stamp(coordinate(theme, name.slice(1)), 11, y);
    }
    return picture;
  }
}
