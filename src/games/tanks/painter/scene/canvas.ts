import type { Point as Spot } from '../../../../drawing/kit/pen.ts';
import { Picture } from '../../../../drawing/kit/picture.ts';
import type { Sprite } from '../../../../drawing/kit/sprite.ts';
import type { Scene } from '../../../../drawing/painter.ts';
import {
  CENTRE,
  COLUMNS,
  type Field,
  isOnCrown,
  ROWS,
  TILE_CENTRES,
  tileName,
  WALL,
} from '../../physics/field.ts';
import { distance, minus, type Point, plus, scaled } from '../../physics/geometry.ts';
import type { Position } from '../../rules/position.ts';
import type { TankEvent } from '../../rules/turn.ts';
import { sizeOf, TILE_SIZE } from '../sprites/scale.ts';
import {
  CROWN_LAYERS,
  coordinate,
  crownCircle,
  crownEmblem,
  crownTile,
  groundOf,
  groundTile,
  rock,
} from '../sprites/scenery.ts';

export type TankScene = Scene<Position, TankEvent>;

const LABELLED_MARGIN = 24;
const PLAIN_MARGIN = 8;
const STROKE_GAP = 30;

const backdrops = new Map<string, Picture>();

/** A picture of the ground, to draw on by places of the field. */
export class BoardCanvas {
  private constructor(
    readonly picture: Picture,
    readonly field: Field,
    /** Where the field's centre is in the picture. */
    private readonly origin: Spot,
  ) {}

  /** The whole field, in a frame with its coordinates. */
  static whole(view: Position, shrink = 1): BoardCanvas {
    // Tiles meet without seams when their edges fall on whole pixels.
    const zoom = Math.floor((shrink * TILE_SIZE) / 2) / (TILE_SIZE / 2);
    const origin = [LABELLED_MARGIN + sizeOf(WALL.x), LABELLED_MARGIN + sizeOf(WALL.y)] as const;
    const key = `${view.field.name} ${view.rules.keepsToTiles} ${zoom}`;
    let backdrop = backdrops.get(key);
    if (!backdrop) {
      const across = (tiles: number) => LABELLED_MARGIN + tiles * TILE_SIZE + PLAIN_MARGIN;
      backdrop = new Picture(across(COLUMNS), across(ROWS), zoom, 'bark');
      new BoardCanvas(backdrop, view.field, origin).drawFrame().drawGround(view);
      backdrops.set(key, backdrop);
    }
    return new BoardCanvas(backdrop.copy(), view.field, origin);
  }

  /** The part of the field that starts at a top left corner and has a size. */
  static closeUp(view: Position, corner: Point, size: Point): BoardCanvas {
    const picture = new Picture(sizeOf(size.x), sizeOf(size.y));
    return new BoardCanvas(picture, view.field, [-sizeOf(corner.x), -sizeOf(corner.y)]).drawGround(view);
  }

  spotOf({ x, y }: Point): Spot {
    return [this.origin[0] + sizeOf(x), this.origin[1] + sizeOf(y)];
  }

  put(sprite: Sprite, place: Point): void {
    this.picture.stamp(sprite, ...this.spotOf(place));
  }

  /** A row of sprites `gap` apart; by default so close that dots make one stroke. */
  line(sprite: Sprite, from: Point, to: Point, gap = STROKE_GAP): void {
    const span = distance(from, to);
    for (let along = 0; along < span; along += gap) {
      this.put(sprite, plus(from, scaled(minus(to, from), along, span)));
    }
  }

  drawRocks(): void {
    const { rocks, rockRadius } = this.field;
    for (const place of rocks) this.put(rock(rockRadius, groundOf(this.field).track), place);
  }

  private drawFrame(): this {
    this.picture.sketch((pen) =>
      pen.box(...this.origin, sizeOf(2 * WALL.x) + 5, sizeOf(2 * WALL.y) + 5, 2, 'ink'),
    );
    for (const tile of TILE_CENTRES) {
      const [[x, y], name] = [this.spotOf(tile), tileName(tile)];
      if (name.endsWith('1')) this.picture.stamp(coordinate(name.slice(0, 1)), x, 11);
      if (name.startsWith('A')) this.picture.stamp(coordinate(name.slice(1)), 11, y);
    }
    return this;
  }

  private drawGround({ rules, field }: Position): this {
    const { light, dark } = groundOf(field);
    for (const [index, tile] of TILE_CENTRES.entries()) {
      const [colour, ripple] = index % 2 === 1 ? [dark, light] : [light, dark];
      this.put(groundTile(colour, ripple, (index * 7) % 11), tile);
    }
    if (!rules.keepsToTiles) this.put(crownCircle(field.crownRadius), CENTRE);
    else this.drawCrownTiles();
    this.drawRocks();
    return this;
  }

  private drawCrownTiles(): void {
    const tiles = TILE_CENTRES.filter((tile) => isOnCrown(this.field, tile));
    for (const { colour, margin } of CROWN_LAYERS) {
      for (const tile of tiles) this.put(crownTile(colour, margin), tile);
    }
    for (const tile of tiles) this.put(crownEmblem(), tile);
  }
}
