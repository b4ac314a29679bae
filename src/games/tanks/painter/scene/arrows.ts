import type { Stroke } from '../../../../drawing/kit/pen.ts';
import { ADVICE_STROKES, drawArrow, verdict } from '../../../../drawing/kit/symbols.ts';
import type { Advice } from '../../../../drawing/painter.ts';
import { at } from '../../../../lib/at.ts';
import { TANK_RADIUS } from '../../physics/field.ts';
import { distance, type Point, plus } from '../../physics/geometry.ts';
import type { Position } from '../../rules/position.ts';
import { driveOf } from '../../rules/prospects.ts';
import type { BoardCanvas } from './canvas.ts';

const VERDICTS = ['played', 'better'] as const;

/** From the edge of the tank, so as not to cover its mark. */
export function drawDrive(canvas: BoardCanvas, path: readonly Point[], stroke: Stroke): void {
  const clear = path.filter((place) => distance(place, at(path, 0)) > TANK_RADIUS);
  const spots = clear.map((place) => canvas.spotOf(place));
  canvas.picture.sketch((pen) => drawArrow(pen, spots, stroke));
}

export function drawAdvice(canvas: BoardCanvas, view: Position, advice: Advice): void {
  const drives = VERDICTS.map((kind) => ({ kind, ...driveOf(view, advice.seat, advice[kind]) }));
  for (const { kind, path } of drives) drawDrive(canvas, path.slice(0, -1), ADVICE_STROKES[kind]);
  for (const { kind, path, end } of drives) {
    const staysPut = distance(at(path, 0), end) < TANK_RADIUS;
    canvas.put(verdict(kind), staysPut ? plus(end, { x: TANK_RADIUS, y: -TANK_RADIUS }) : end);
  }
}
