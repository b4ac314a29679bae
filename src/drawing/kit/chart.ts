import type { Pen } from './pen.ts';
import { Picture } from './picture.ts';

export const PLOT = { left: 62, right: 478, top: 44, bottom: 260 };

interface Axis {
  readonly ticks: readonly number[];
  place(value: number): number;
}

export const chart = (draw: (pen: Pen) => void): Picture => new Picture(560, 300).sketch(draw);

export function drawGrid(pen: Pen, across: Axis, up: Axis): void {
  for (const tick of up.ticks) {
    const y = Math.round(up.place(tick));
    pen.box((PLOT.left + PLOT.right) / 2, y, PLOT.right - PLOT.left, 2, 0, 'slate');
    pen.text(String(tick), PLOT.left - 31, y, 14, 'mist');
  }
  for (const tick of across.ticks) pen.text(String(tick), across.place(tick), PLOT.bottom + 24, 14, 'mist');
}

/** The smallest of 1, 2, 5, 10, 20… that covers a span in six steps. */
function tickStep(span: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(span / 6)));
  return power * ([1, 2, 5].find((factor) => 6 * factor * power >= span) ?? 10);
}

export function axis(low: number, high: number, from: number, to: number, step = tickStep(high - low)): Axis {
  const first = Math.ceil(low / step);
  return {
    ticks: Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step),
    place: (value) => from + ((value - low) / (high - low)) * (to - from),
  };
}

/** An upright axis, widened to begin and end on a tick. */
export function roundedAxis(low: number, high: number): Axis {
  const step = tickStep(high - low);
  return axis(Math.floor(low / step) * step, Math.ceil(high / step) * step, PLOT.bottom, PLOT.top, step);
}
