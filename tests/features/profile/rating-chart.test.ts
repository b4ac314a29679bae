import { expect, test } from 'vitest';
import { encodePng } from '../../../src/drawing/kit/png.ts';
import { ratingChart } from '../../../src/features/profile/rating-chart.ts';
import { count, decode, depthOf } from '../../drawing/pictures.ts';

const drawRatingChart = (ratings, earlierMatches = 0) => encodePng(ratingChart(ratings, earlierMatches));

test('a rising rating climbs from left to right, and a falling one drops', () => {
  const climb = (ratings) => {
    const chart = decode(drawRatingChart(ratings));
    return depthOf(chart, 'gold', 100) - depthOf(chart, 'gold', 440);
  };
  expect(climb([1000, 1100, 1200])).toBeGreaterThan(80);
  expect(climb([1200, 1100, 1000])).toBeLessThan(-80);
});

test.each([
  ['one rating', [1000]],
  ['ratings that never change', [1200, 1200, 1200]],
  ['negative and fractional ratings', [-20.5, 3.25, 0]],
  ['hundreds of ratings', Array.from({ length: 400 }, (_, match) => 1000 + match + 40 * Math.sin(match))],
])('the line crosses the whole chart for %s', (_, ratings) => {
  const chart = decode(drawRatingChart(ratings));
  for (const left of [100, 200, 440])
    expect(count(chart.colours({ left, right: left + 8 }), 'gold')).toBeGreaterThan(0);
});

test('the axis counts matches: the start is at none, and a long history goes on from those left out', () => {
  const axisOf = (ratings, earlier) => decode(drawRatingChart(ratings, earlier));
  const label = (chart, middle) => chart.colours({ left: middle - 12, right: middle + 12, top: 272 });
  const [oneMatch, twoMatches] = [axisOf([1000, 1050]), axisOf([1000, 1020, 1050])];
  // The "1" of the first match is at the end of one chart, and half way along the other.
  expect(count(label(oneMatch, 462), 'mist')).toBeGreaterThan(0);
  expect(label(twoMatches, 270)).toEqual(label(oneMatch, 462));
  expect(label(axisOf([1020, 1050], 1), 78)).toEqual(label(oneMatch, 462));
});

test.each([[[1100, 1000]], [[1000, 1100]]])('the star of %j stays off the labels', (ratings) => {
  const chart = decode(drawRatingChart(ratings));
  expect(count(chart.colours(), 'yellow')).toBeGreaterThan(100);
  expect(count(chart.colours({ left: 62, right: 478 }), 'yellow')).toBe(count(chart.colours(), 'yellow'));
});
