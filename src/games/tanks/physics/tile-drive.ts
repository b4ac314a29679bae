import { at } from '../../../lib/at.ts';
import { best } from '../../kit/choose.ts';
import type { Order, Seat } from '../../kit/game.ts';
import { type Drive, MOVES, orbitPath, slide } from './drive.ts';
import { type Field, fromSideOf, isFree, STEPS, TILE_CENTRES } from './field.ts';
import { distance, minus, type Point, plus, scaled } from './geometry.ts';

/** In distance a step. It takes a tank three tiles on among the eight round a rock, which no arrow does. */
const ORBIT_SPEED = 240;

/** The bots ask for the same few thousand drives over and over. */
const known = new Map<string, Drive>();

/** A tank drives from the middle of one tile to the middle of another, or not at all. */
export function tileDrive(field: Field, from: Point, seat: Seat, order: Order): Drive {
  const key = `${field.name} ${from.x} ${from.y} ${seat} ${order}`;
  const drive = known.get(key) ?? plan(field, from, seat, order);
  known.set(key, drive);
  return drive;
}

function plan(field: Field, from: Point, seat: Seat, order: Order): Drive {
  const standing = Array.from({ length: STEPS + 1 }, () => from);
  const move = MOVES.get(order);
  if (move) return bentTo(field, order, standing, isClear(field, from, move) ? plus(from, move) : from);

  const orbit = orbitPath(field, from, seat, order, ORBIT_SPEED);
  const tiles = fromSideOf(seat, TILE_CENTRES).filter((tile) => isFree(field, tile));
  return bentTo(
    field,
    order,
    orbit,
    best(tiles, (tile) => -distance(tile, at(orbit, STEPS))),
  );
}

/** A tank swerves round a rock's edge, but cannot end on one or cross its middle. */
function isClear(field: Field, from: Point, move: Point): boolean {
  const halfway = plus(from, scaled(move, 1, 2));
  return isFree(field, plus(from, move)) && field.rocks.every((rock) => distance(rock, halfway) > 0);
}

/** The path, shifted a little more at each step so that it stops at `end`. */
function bentTo(field: Field, order: Order, path: readonly Point[], end: Point): Drive {
  const shift = minus(end, at(path, STEPS));
  return {
    order,
    end,
    path: path.map((place, step) => slide(field, plus(place, scaled(shift, step, STEPS)))),
  };
}
