import type { Colour } from '../../../../drawing/kit/palette.ts';
import type { Point } from '../../../../drawing/kit/pen.ts';
import { Picture } from '../../../../drawing/kit/picture.ts';
import type { Sprite } from '../../../../drawing/kit/sprite.ts';
import type { Seat } from '../../../kit/game.ts';
import { PILLAR, SPIKES } from '../../board/cell.ts';
import { columnOf, distance, rowOf, type Tile, tileName } from '../../board/grid.ts';
import { cellAt, type Position, playerAt } from '../../state/position.ts';
import { coordinate, floor, hollow, pillar, spikes, texture } from '../sprites/scenery.ts';
import { THEME_OF, THEMES, type ThemeName, TILE } from '../sprites/theme.ts';

/** On the way from one tile to another; `fraction` is 1 on arrival. */
export interface Between {
  readonly from: Tile;
  readonly to: Tile;
  readonly fraction: number;
}

export type Place = Tile | Between;

export const LABELLED_MARGIN = 24;
export const PLAIN_MARGIN = 8;
/** How many tiles a close-up shows on each side of its middle. */
export const CLOSE_UP_REACH = 3;
const CLOSE_UP_SIDE = (2 * CLOSE_UP_REACH + 1) * TILE;
/** Nothing is drawn so far from the middle of its tile. */
const FARTHEST_SPRITE = 2 * TILE;
/** In pixels. A wider board would only be scaled down by Discord, and take longer to encode. */
const WIDEST_GRID = 470;
/** A crowd's letters need every pixel. */
const WIDEST_FIELD = 480;
/** A close-up is then about as wide as a phone shows it. A party encodes 24 a turn. */
const CLOSE_UP_TILE_PIXELS = 40;

/** There are only a few for each map. */
const backdrops = new Map<string, Picture>();

interface Framing {
  readonly shrink?: number;
  readonly hasCoordinates?: boolean;
  /** Turns the frame red. */
  readonly isAlarmed?: boolean;
  /** Makes it a close-up of the tiles round this one, with no frame. */
  readonly middle?: Tile;
}

/** A picture of a position's floor and pillars, to draw on by tile. */
export class BoardCanvas {
  readonly theme: ThemeName;
  readonly picture: Picture;
  /** Whether this is a party's whole field, whose tiles are too small for detail. */
  readonly isDistant: boolean;
  private readonly margin: number;
  /** Where the picture's top left corner lies on the whole board. */
  private readonly corner: Point = [0, 0];
  private readonly backdrop: Picture;

  constructor(
    readonly view: Position,
    { shrink = 1, hasCoordinates = true, isAlarmed = false, middle }: Framing = {},
  ) {
    this.theme = THEME_OF[view.rules.id];
    this.margin = hasCoordinates ? LABELLED_MARGIN : PLAIN_MARGIN;
    this.isDistant = view.rules.id === 'party' && hasCoordinates;
    const fitting = (this.isDistant ? WIDEST_FIELD : WIDEST_GRID) / view.grid.width;
    // With an even number of pixels to a tile, sprites meet without seams.
    const tilePixels =
      middle === undefined ? 2 * Math.floor((Math.min(TILE, fitting) * shrink) / 2) : CLOSE_UP_TILE_PIXELS;
    const ground = String.fromCharCode(...view.cells.map((cell) => cell & (PILLAR | SPIKES)));
    const frame = isAlarmed ? 'redDark' : THEMES[this.theme].frame;
    const key = [this.theme, frame, this.margin, tilePixels, view.grid.width, ground].join();
    const backdrop = backdrops.get(key) ?? this.drawBackdrop(tilePixels / TILE, hasCoordinates, frame);
    backdrops.set(key, backdrop);
    this.backdrop = backdrop;
    if (middle !== undefined) {
      const [x, y] = this.centreOf(middle);
      this.corner = [x - CLOSE_UP_SIDE / 2, y - CLOSE_UP_SIDE / 2];
      this.backdrop = backdrop.cropped(...this.corner, CLOSE_UP_SIDE, CLOSE_UP_SIDE, frame);
    }
    this.picture = this.backdrop.copy();
  }

  /** The colour and shape of a seat's player, and of whatever is theirs. */
  lookOf(seat: Seat): number {
    return playerAt(this.view, seat).look;
  }

  /** Takes a tile that is in the picture back to its bare floor. */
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
    const { width, height } = this.picture;
    // Most of the field is outside a close-up.
    if (Math.max(-x, -y, x - width, y - height) < FARTHEST_SPRITE)
      this.picture.stamp(sprite, x + right, y + down);
  }

  centreOf(place: Place): Point {
    const { from, to, fraction } =
      typeof place === 'number' ? { from: place, to: place, fraction: 0 } : place;
    const along = (lineOf: typeof rowOf) => {
      const [start, end] = [lineOf(this.view.grid, from), lineOf(this.view.grid, to)];
      return this.margin + (start + (end - start) * fraction + 0.5) * TILE;
    };
    return [along(columnOf) - this.corner[0], along(rowOf) - this.corner[1]];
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
