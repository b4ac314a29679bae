import { at } from '../lib/at.ts';
import { sidesOf } from '../lib/sides.ts';
import { axis, chart, drawGrid, PLOT, roundedAxis } from './kit/chart.ts';
import { inked, type Point } from './kit/pen.ts';
import { encodePng } from './kit/png.ts';
import { drawBadge, seatLook } from './kit/seats.ts';
import { drawSkull } from './kit/symbols.ts';

export interface LeadChart {
  /** By turn from 0, then by seat. */
  readonly scores: readonly (readonly number[])[];
  readonly playing: readonly (readonly boolean[])[];
  readonly teams: readonly number[];
  readonly marks: readonly string[];
  /** Turns, numbered from 1 in the order given. */
  readonly turningPoints: readonly number[];
}

/** A PNG of who was ahead after each turn: a line of points for each team, which ends in a skull where the last of them went out. */
export function drawLeadChart({ scores, playing, teams, marks, turningPoints }: LeadChart): Buffer {
  const sides = sidesOf(teams);
  const total = (side: readonly number[], turn: number) =>
    side.reduce((sum, seat) => sum + at(at(scores, turn), seat), 0);
  const turnOut = (seat: number) => playing.findIndex((turn) => !turn[seat]);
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

  const picture = chart((pen) => {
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
  return encodePng(picture);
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
