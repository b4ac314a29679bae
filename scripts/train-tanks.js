// Finds the Tanks Expert's weights by self-play, starting from zero, and writes them into its source.
// Each round plays matches on the weights so far, then fits the curves to what one turn's look-ahead found.
// It plays version 1, whose tanks stand anywhere and so fill in every part of each curve.
// Run `npm run build` first, and `npx biome format --write src` afterwards.
import { writeFileSync } from 'node:fs';
import { drawIndex } from '../dist/src/games/kit/choose.js';
import { PayoffMatrix } from '../dist/src/games/kit/payoff-matrix.js';
import { randomStream } from '../dist/src/games/kit/random.js';
import {
  expectedLead,
  KNOT_SPACING,
  placeWorth,
  readings,
  sureLead,
} from '../dist/src/games/tanks/bots/evaluation.js';
import { WEIGHTS } from '../dist/src/games/tanks/bots/weights.js';
import { enemyOf, leadOf, setUp } from '../dist/src/games/tanks/rules/position.js';
import { drivesOf, prospectsOf } from '../dist/src/games/tanks/rules/prospects.js';
import { TANKS_1 } from '../dist/src/games/tanks/rules/rulesets.js';
import { step } from '../dist/src/games/tanks/rules/turn.js';

const ROUNDS = 24;
const TURNS_A_ROUND = 3000;
/** The share of orders given at random, so that bad places are seen too. */
const EXPLORATION = 0.25;

const mapCurves = (weights, change) =>
  Object.fromEntries(Object.entries(weights).map(([name, curve]) => [name, curve.map(change)]));

/** Positions of an endless match, each with the points that its gunner stood to gain. */
function selfPlay(weights, random) {
  const lessons = [];
  let position = setUp(TANKS_1, String(random.fraction()));
  while (lessons.length < TURNS_A_ROUND) {
    const { gunner } = position;
    const table = prospectsOf(position, gunner).map(({ results }) =>
      results.map((result) => expectedLead(result, gunner, weights)),
    );
    const matrix = PayoffMatrix.fromRows(table);
    const value = matrix.solve(60);
    const lead = leadOf(position, gunner);
    if (sureLead(position, gunner) === lead) lessons.push({ position, gain: value - lead });

    const orders = [];
    for (const seat of [gunner, enemyOf(gunner)]) {
      const drives = drivesOf(position, seat);
      const planned = drives[drawIndex((seat === gunner ? matrix.mine : matrix.theirs).shares, random)];
      orders[seat] = (random.fraction() < EXPLORATION ? random.pick(drives) : planned).order;
    }
    position = { ...step(position, orders, String(random.fraction())).position, turn: 1 };
  }
  return lessons;
}

/** Gradient descent on the squared error: each reading moves the two weights that it lies between. */
function fit(weights, lessons, rate, random) {
  for (const { position, gain } of random.shuffled(lessons)) {
    const nudge = rate * (gain - placeWorth(position, weights));
    for (const [name, reading] of readings(position)) {
      const curve = weights[name];
      const along = Math.min(reading / KNOT_SPACING, curve.length - 1);
      weights[name] = curve.map((weight, knot) => weight + nudge * Math.max(0, 1 - Math.abs(along - knot)));
    }
  }
}

const weights = mapCurves(WEIGHTS, () => 0);
for (let round = 1; round <= ROUNDS; round++) {
  const random = randomStream('training', round);
  const lessons = selfPlay(weights, random);
  const error = lessons.reduce(
    (sum, { position, gain }) => sum + Math.abs(gain - placeWorth(position, weights)),
    0,
  );
  console.log(`Round ${round} of ${ROUNDS}: off by ${(error / lessons.length).toFixed(3)} points on average`);
  fit(weights, lessons, 0.2 / (round + 3), random);
}

const rounded = mapCurves(weights, (weight) => Number(weight.toFixed(2)));
writeFileSync(
  new URL('../src/games/tanks/bots/weights.ts', import.meta.url),
  `/** Points for the gunner, at every half tile of each distance. Written by scripts/train-tanks.js. */
export const WEIGHTS = ${JSON.stringify(rounded, null, 1)};\n`,
);
