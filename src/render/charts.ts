import { at } from '../at.ts';
import type { Seat } from '../games/game.ts';
import { inked, type Pen, type Point } from './kit/pen.ts';
import { Picture } from './kit/picture.ts';
import { drawBadge, seatLook } from './kit/seats.ts';
import { drawSkull, starPoints } from './kit/symbols.ts';

export interface LeadChart {
  /** By turn from 0, then by seat. */
  readonly scores: readonly (readonly number[])[];
  readonly playing: readonly (readonly boolean[])[];
  readonly teams: readonly number[];
  readonly marks: readonly string[];
  /** Turns, numbered from 1 in the order given. */
  readonly turningPoints: readonly number[];
}

const PAGE = { x: 0, y: 0, width: 560, height: 300 };
const PLOT = { left: 62, right: 478, top: 44, bottom: 260 };

interface Axis {
  readonly ticks: readonly number[];
  place(value: number): number;
}

/** Ratings, oldest first, with the best one starred and the latest written out. */
export function ratingChart(ratings: readonly number[]): Picture {
  const history = ratings.length === 1 ? [...ratings, ...ratings] : ratings;
  const best = Math.max(...history);
  const across = axis(1, history.length, PLOT.left, PLOT.right);
  const up = roundedAxis(Math.min(...history) - 5, best + 5);
  const points = history.map((rating, index): Point => [across.place(index + 1), up.place(rating)]);
  const [x, y] = at(points, points.length - 1);

  return chart((pen) => {
    pen.shape([...points, [PLOT.right, PLOT.bottom], [PLOT.left, PLOT.bottom]], 'dusk');
    drawGrid(pen, { ...across, ticks: ratings.length > 1 ? across.ticks : [] }, up);
    pen.line(points, { colour: 'gold', width: points.length > 80 ? 3 : 4.5, edge: 'ink' });
    const [bestX, bestY] = at(points, history.lastIndexOf(best));
    pen.disc(x, y, 6, inked('white'));
    pen.placed({ x: bestX, y: bestY }, () => pen.shape(starPoints(5, 13, 6), inked('yellow')));
    pen.box(x + 46, y, 60, 30, 9, inked('gold'));
    pen.text(String(Math.round(at(history, history.length - 1))), x + 46, y, 16, 'ink');
  });
}

/** A line of points for each team, which ends in a skull where the last of them went out. */
export function leadChart({ scores, playing, teams, marks, turningPoints }: LeadChart): Picture {
  const sides = [...new Set(teams)].map((team) => [...teams.keys()].filter((seat) => teams[seat] === team));
  const total = (side: readonly Seat[], turn: number) =>
    side.reduce((sum, seat) => sum + at(at(scores, turn), seat), 0);
  const turnOut = (seat: Seat) => playing.findIndex((turn) => !turn[seat]);
  const lastTurn = scores.length - 1;
  const across = axis(0, Math.max(1, lastTurn), PLOT.left, PLOT.right);
  const up = roundedAxis(0, Math.max(4, ...sides.map((side) => total(side, lastTurn))));

  const lines = sides.map((side, index) => {
    const end = Math.max(...side.map((seat) => (turnOut(seat) < 0 ? lastTurn : turnOut(seat))));
    // Level scores run side by side rather than hide each other.
    const shift = (index - (sides.length - 1) / 2) * 4;
    const points = scores
      .slice(0, end + 1)
      .map((_, turn): Point => [across.place(turn), up.place(total(side, turn)) + shift]);
    return { side, points, end: at(points, end) };
  });

  return chart((pen) => {
    drawGrid(pen, across, up);
    const numberXs = spreadOut(turningPoints.map(across.place), 28, PLOT.right);
    for (const [index, turn] of turningPoints.entries()) {
      const [x, numberX] = [across.place(turn), at(numberXs, index)];
      pen.line(
        [
          [numberX, 24],
          [x, PLOT.top],
          [x, PLOT.bottom],
        ],
        { colour: 'mist', width: 2, dash: [3, 6] },
      );
      pen.disc(numberX, 19, 12, inked('white'));
      pen.text(String(index + 1), numberX, 19, 15, 'ink');
    }
    const labelYs = spreadOut(
      lines.map(({ end }) => end[1]),
      32,
      PLOT.bottom,
    );
    for (const [index, { side, points, end }] of lines.entries()) {
      const colour = seatLook(at(side, 0)).light;
      const y = at(labelYs, index);
      pen.line([end, [PLOT.right + 4, end[1]], [PLOT.right + 26, y]], { colour, width: 2, dash: [1, 5] });
      pen.line(points, { colour, width: 4, edge: 'ink' });
      for (const [place, seat] of side.entries()) {
        pen.placed({ x: PLOT.right + 32 + 28 * place, y, scale: 0.8 }, () =>
          drawBadge(pen, seat, at(marks, seat)),
        );
      }
    }
    for (const { side, points } of lines) {
      for (const seat of side.filter((each) => turnOut(each) >= 0)) {
        const [x, y] = at(points, turnOut(seat));
        pen.placed({ x, y, scale: 0.85 }, () => {
          seatLook(seat).body(pen, inked(seatLook(seat).main));
          pen.placed({ scale: 0.75 }, () => drawSkull(pen));
        });
      }
    }
  });
}

function chart(draw: (pen: Pen) => void): Picture {
  const picture = new Picture(PAGE.width, PAGE.height);
  picture.sketch(PAGE, draw);
  return picture;
}

function drawGrid(pen: Pen, across: Axis, up: Axis): void {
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

function axis(low: number, high: number, from: number, to: number, step = tickStep(high - low)): Axis {
  const first = Math.ceil(low / step);
  return {
    ticks: Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step),
    place: (value) => from + ((value - low) / (high - low)) * (to - from),
  };
}

/** An upright axis, widened to begin and end on a tick. */
function roundedAxis(low: number, high: number): Axis {
  const step = tickStep(high - low);
  return axis(Math.floor(low / step) * step, Math.ceil(high / step) * step, PLOT.bottom, PLOT.top, step);
}

/** Moves labels along a line until they are `gap` apart, in the same order and none past `limit`. */
function spreadOut(places: readonly number[], gap: number, limit: number): number[] {
  const spread = [...places];
  const ascending = [...places.keys()].sort((a, b) => at(places, a) - at(places, b));
  let free = -Infinity;
  for (const [rank, index] of ascending.entries()) {
    const furthest = limit - gap * (places.length - 1 - rank);
    spread[index] = Math.min(furthest, Math.max(free, at(places, index)));
    free = at(spread, index) + gap;
  }
  return spread;
}
