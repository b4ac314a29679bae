import { at } from '../../../lib/at.ts';
import { best } from '../../kit/choose.ts';
import type { Level, Order, Seat } from '../../kit/game.ts';
import { PayoffMatrix } from '../../kit/payoff-matrix.ts';
import type { Random } from '../../kit/random.ts';
import { CLOCKWISE, type Drive, STAY } from '../physics/drive.ts';
import { TILE } from '../physics/field.ts';
import { length, type Point } from '../physics/geometry.ts';
import { wasHit } from '../rules/clash.ts';
import { enemyOf, leadOf, type Position, tankOf, willFire } from '../rules/position.ts';
import { clearDrivesOf, driveOf, drivesOf, isCaught, prospectsOf, resultOf } from '../rules/prospects.ts';
import { sureLead } from './evaluation.ts';
import { expertOrder } from './expert.ts';
import { likelyReplies } from './instinct.ts';

/** In points: what each tile between a tank and the crown costs it, and what Hard gives to be orbiting. */
const TILE_COST = 0.6;
const ORBIT_WORTH = 0.4;
const KEENNESS = 6;
/** The most points of chance added to an order's worth. Normal's guess varies its play already; Hard needs more. */
const NORMAL_WHIM = 0.1;
const HARD_WHIM = 1;
/** On this share of its shots, Easy aims. */
const EASY_AIMS = 0.5;

export function chooseOrder(level: Level, view: Position, seat: Seat, random: Random, nodes?: number): Order {
  if (level === 'expert') return expertOrder(view, seat, random, nodes);
  return { easy: easyDrive, normal: normalDrive, hard: hardDrive }[level](view, seat, random).order;
}

const tilesToCrown = ({ field }: Position, place: Point) =>
  Math.max(0, length(place) - field.crownRadius) / TILE;

/** Easy wanders. Now and then it aims at a target that it expects to stand still, so sitting is not safe. */
function easyDrive(view: Position, seat: Seat, random: Random): Drive {
  const aims = willFire(view, seat) && random.fraction() < EASY_AIMS;
  return aims ? answer(view, seat, driveOf(view, enemyOf(seat), STAY), random) : wander(view, seat, random);
}

/** Of two random drives that no shell in the air hits this turn, the one that ends nearer the crown. */
function wander(view: Position, seat: Seat, random: Random): Drive {
  const clear = clearDrivesOf(view, seat);
  const choices = clear.length > 0 ? clear : drivesOf(view, seat);
  return best([random.pick(choices), random.pick(choices)], ({ end }) => -tilesToCrown(view, end));
}

/** Normal guesses one order for the enemy, and plays the best answer to it. */
function normalDrive(view: Position, seat: Seat, random: Random): Drive {
  return answer(view, seat, wander(view, enemyOf(seat), random), random);
}

function answer(view: Position, seat: Seat, guess: Drive, random: Random): Drive {
  return best(drivesOf(view, seat), (drive) => {
    const lead = leadOf(resultOf(view, seat, drive, guess), seat);
    return lead - TILE_COST * tilesToCrown(view, drive.end) + NORMAL_WHIM * random.fraction();
  });
}

/**
 * Hard takes the best drive on average over the enemy's likely ones, with the escape search to tell which shells
 * can be dodged. With nothing to shoot at or to fear, it leans to circling a rock: cover, and then a shot.
 */
function hardDrive(view: Position, seat: Seat, random: Random): Drive {
  const enemy = enemyOf(seat);
  const prospects = prospectsOf(view, seat);
  const detour = (result: Position, each: Seat) =>
    wasHit(result, each) ? 0 : TILE_COST * tilesToCrown(view, tankOf(result, each).place);
  const matrix = PayoffMatrix.fromRows(
    prospects.map(({ results }) =>
      results.map((result) => sureLead(result, seat) - detour(result, seat) + detour(result, enemy)),
    ),
  );
  const earnings = matrix.rowEarnings(likelyReplies(matrix, KEENNESS));

  const isCalm = prospects.every(({ results }) =>
    results.every((result) => !isCaught(result, seat) && !isCaught(result, enemy)),
  );
  const wantsCover = isCalm || tankOf(view, enemy).shield > 0;
  return best(prospects, ({ drive }, row) => {
    const cover = wantsCover && drive.order === CLOCKWISE ? ORBIT_WORTH : 0;
    return at(earnings, row) + cover + HARD_WHIM * random.fraction();
  }).drive;
}
