import { axis, chart, drawGrid, PLOT, roundedAxis } from '../../drawing/kit/chart.ts';
import { inked, type Point } from '../../drawing/kit/pen.ts';
import type { Picture } from '../../drawing/kit/picture.ts';
import { starPoints } from '../../drawing/kit/symbols.ts';
import { at } from '../../lib/at.ts';

const STAR_RADIUS = 13;

/** Keeps a star at either end of the line clear of the labels beside the plot. */
const INSET = STAR_RADIUS + 3;

/**
 * Ratings, oldest first, with the best one starred and the latest written out. The axis counts matches, and the
 * first rating is the one held after `earlierMatches` of them.
 */
export function ratingChart(ratings: readonly number[], earlierMatches: number): Picture {
  const history = ratings.length === 1 ? [...ratings, ...ratings] : ratings;
  const best = Math.max(...history);
  const across = axis(
    earlierMatches,
    earlierMatches + history.length - 1,
    PLOT.left + INSET,
    PLOT.right - INSET,
  );
  const up = roundedAxis(Math.min(...history) - 5, best + 5);
  const points = history.map(
    (rating, index): Point => [across.place(earlierMatches + index), up.place(rating)],
  );
  const [x, y] = at(points, points.length - 1);

  return chart((pen) => {
    pen.shape([...points, [x, PLOT.bottom], [PLOT.left + INSET, PLOT.bottom]], 'dusk');
    drawGrid(pen, { ...across, ticks: ratings.length > 1 ? across.ticks : [] }, up);
    pen.line(points, { colour: 'gold', width: points.length > 80 ? 3 : 4.5, edge: 'ink' });
    const [bestX, bestY] = at(points, history.lastIndexOf(best));
    pen.disc(x, y, 6, inked('white'));
    pen.placed({ x: bestX, y: bestY }, () => pen.shape(starPoints(5, STAR_RADIUS, 6), inked('yellow')));
    pen.box(PLOT.right + 40, y, 66, 30, 9, inked('gold'));
    pen.text(String(Math.round(at(history, history.length - 1))), PLOT.right + 40, y, 16, 'ink');
  });
}
