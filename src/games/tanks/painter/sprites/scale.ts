import { CENTRE, TILE } from '../../physics/field.ts';
import type { Point } from '../../physics/geometry.ts';

export const TILE_SIZE = 52;

/** A distance on the field, in the picture's units. */
export const sizeOf = (distance: number): number => (distance * TILE_SIZE) / TILE;

/** Sprites are kept for ever, so they face one of a few headings. */
const HEADINGS = 48;

export function headingOf(to: Point, from: Point = CENTRE): number {
  const turns = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
  return (Math.round(turns * HEADINGS) + HEADINGS) % HEADINGS;
}

export const angleOf = (heading: number): number => (heading * 2 * Math.PI) / HEADINGS;
