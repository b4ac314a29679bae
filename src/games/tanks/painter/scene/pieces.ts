import { badge } from '../../../../drawing/kit/seats.ts';
import type { Seat } from '../../../kit/game.ts';
import { placeAt } from '../../physics/drive.ts';
import { CENTRE } from '../../physics/field.ts';
import { distance, type Point, plus, TICKS } from '../../physics/geometry.ts';
import type { Shell } from '../../physics/shell.ts';
import { headingOf } from '../sprites/scale.ts';
import { barrel, bubble, flame, hull, shell, shieldCount } from '../sprites/tanks.ts';
import type { BoardCanvas } from './canvas.ts';

/** Any nearer, and a gun's mouth is under the tank that it points at. */
const POINT_BLANK = 850;

/** A tank as it is drawn. */
export interface Pose {
  readonly seat: Seat;
  readonly mark: string;
  readonly place: Point;
  readonly heading: number;
  /** Where its gun points. */
  readonly aim: Point;
  readonly isLoaded: boolean;
  readonly shield: number;
}

export function drawPieces(canvas: BoardCanvas, poses: readonly Pose[], shells: readonly Shell[]): void {
  for (const { seat, place, heading } of poses) canvas.put(hull(seat, heading), place);
  for (const { place, aim, isLoaded } of poses) canvas.put(barrel(headingOf(aim, place), isLoaded), place);
  for (const { place, shield } of poses) if (shield > 0) canvas.put(bubble(), place);
  for (const { owner, place, velocity } of shells) canvas.put(shell(owner, headingOf(velocity)), place);
  for (const { seat, mark, place } of poses) canvas.put(badge(seat, mark, 0.75), place);
  for (const pose of poses) drawTags(canvas, pose);
}

function drawTags(canvas: BoardCanvas, { place, aim, isLoaded, shield }: Pose): void {
  const { x, y } = place;
  // The count goes on the side of the centre, so that it is never off the picture.
  if (shield > 0)
    canvas.put(shieldCount(shield), plus(place, { x: x > 0 ? -440 : 440, y: y > 0 ? 280 : -280 }));
  const isMuzzleHidden = isLoaded && distance(place, aim) < POINT_BLANK;
  if (isMuzzleHidden)
    canvas.put(flame(), plus(place, { x: x < aim.x ? -350 : 350, y: y < aim.y ? -350 : 350 }));
}

/** The way that a tank last moved by a tick. One that has not moved faces the centre. */
export function headingAlong(path: readonly Point[], tick: number): number {
  const place = placeAt(path, tick);
  const behind = path.slice(0, Math.ceil(tick / TICKS)).findLast((each) => distance(each, place) > 60);
  return behind ? headingOf(place, behind) : headingOf(CENTRE, place);
}
