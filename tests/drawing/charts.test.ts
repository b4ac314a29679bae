import { expect, test } from 'vitest';
import { drawLeadChart } from '../../src/drawing/lead-chart.ts';
import { count, decode, depthOf, MARKS } from './pictures.ts';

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
