import { sameTile } from '../board/field.ts';
import type { Tile } from '../board/grid.ts';
import type { Position } from '../state/position.ts';

/** The fields of an event that hold a tile, or a list of them. */
const TILE_FIELDS = ['tile', 'tiles', 'path', 'from', 'to', 'toward'];

/** A turn's events, on the field as it has grown since. */
export function carryEvents<Event extends object>(
  events: readonly Event[],
  from: Position,
  to: Position,
): readonly Event[] {
  if (from.grid.width === to.grid.width) return events;
  const moved = (tile: Tile) => sameTile(from.grid, to.grid, tile);
  return events.map((event) => {
    const places = Object.entries(event)
      .filter(([field]) => TILE_FIELDS.includes(field))
      .map(([field, tiles]) => [field, Array.isArray(tiles) ? tiles.map(moved) : moved(tiles)]);
    return { ...event, ...Object.fromEntries(places) };
  });
}
