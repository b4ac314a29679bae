import { expect, test } from 'vitest';
import { drawLeadChart, drawRatingChart } from '../../src/render/index.ts';
import { count, decode, MARKS, rgbOf } from './pictures.ts';

/** How far from the top a colour first shows in a column; -1 if it does not. */
const depthOf = (chart, colour, left) => chart.colours({ left, right: left + 1 }).indexOf(rgbOf(colour));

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

function leadChart(
  pointsPerTurn,
  { teams = [...pointsPerTurn.keys()], outAt = [], turningPoints = [], turns = 20 } = {},
) {
  const scores = Array.from({ length: turns + 1 }, (_, turn) => pointsPerTurn.map((points) => points * turn));
  const playing = scores.map((row, turn) => row.map((_, seat) => turn < (outAt[seat] ?? Infinity)));
  return decode(
    drawLeadChart({ scores, playing, teams, marks: MARKS.slice(0, teams.length), turningPoints }),
  );
}

test('the leader’s line is the higher one', () => {
  const chart = leadChart([1, 2]);
  expect(depthOf(chart, 'azure', 400)).toBeGreaterThan(0);
  expect(depthOf(chart, 'azure', 400)).toBeLessThan(depthOf(chart, 'coral', 400));
});

test('level scores hide no line', () => {
  const chart = leadChart([0, 0, 0, 0]);
  for (const colour of ['coral', 'azure', 'gold', 'lilac'])
    expect(depthOf(chart, colour, 300)).toBeGreaterThan(0);
});

test('team-mates add their points', () => {
  const chart = leadChart([1, 2, 3, 0], { teams: [0, 1, 0, 1] });
  expect(depthOf(chart, 'coral', 400)).toBeLessThan(depthOf(chart, 'azure', 400));
  expect(depthOf(chart, 'gold', 400)).toBe(-1);
});

test('a knockout is marked at its turn', () => {
  const middle = { left: 255, right: 285, top: 40, bottom: 270 };
  expect(count(leadChart([1, 2], { outAt: [10] }).colours(middle), 'white')).toBeGreaterThan(100);
  expect(count(leadChart([1, 2]).colours(middle), 'white')).toBe(0);
});

test('turning points in a row do not cover each other', () => {
  const discs = (turningPoints) =>
    count(leadChart([1, 2], { turningPoints, turns: 200 }).colours({ bottom: 34, right: 495 }), 'white');
  expect(discs([198, 199, 200])).toBeGreaterThan(0.95 * discs([20, 100, 180]));
  expect(discs([20, 100, 180])).toBeGreaterThan(600);
});

test('a match with no turn played still shows its players', () => {
  expect(count(leadChart([0, 0], { turns: 0, outAt: [0] }).colours(), 'blue')).toBeGreaterThan(100);
});
