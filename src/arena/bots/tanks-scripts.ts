import { best } from '../../games/kit/choose.ts';
import type { Order } from '../../games/kit/game.ts';
import { CLOCKWISE, STAY } from '../../games/tanks/physics/drive.ts';
import { CENTRE, isOnCrown, TILE } from '../../games/tanks/physics/field.ts';
import { distance, length, type Point } from '../../games/tanks/physics/geometry.ts';
import { enemyOf, type Position, tankOf } from '../../games/tanks/rules/position.ts';
import { drivesOf, oddsOf } from '../../games/tanks/rules/prospects.ts';
import type { Scripts, Turn } from './entrant.ts';

/** The share of a newcomer's orders that are any key at all. */
const STRAY_TAPS = 0.2;
/** A sure hit, in tiles of distance from the centre. */
const ODDS_WORTH = 6;

const towards = ({ view, seat }: Turn<Position>, goal: Point) =>
  best(drivesOf(view, seat), ({ end }) => -distance(end, goal)).order;

/** Has read that the crown scores, and nothing about guns. */
function newcomer(turn: Turn<Position>): Order {
  const { view, seat, random } = turn;
  const drives = drivesOf(view, seat);
  if (random.fraction() < STRAY_TAPS) return random.pick(drives).order;
  const onCrown = drives.filter(({ end }) => isOnCrown(view.field, end));
  return onCrown.length > 0 ? random.pick(onCrown).order : towards(turn, CENTRE);
}

/** Plays by the odds that the board gives, and always alike. */
function byOdds({ view, seat }: Turn<Position>): Order {
  return best(oddsOf(view, seat), ({ drive, hits, risks, replies }) => {
    const place = isOnCrown(view.field, drive.end) ? 0 : length(drive.end) / TILE;
    return (ODDS_WORTH * (hits - risks)) / replies - place;
  }).drive.order;
}

export const tanksScripts: Scripts<Position> = {
  newcomer,
  odds: byOdds,
  crown: (turn) => towards(turn, CENTRE),
  chase: (turn) => towards(turn, tankOf(turn.view, enemyOf(turn.seat)).place),
  orbit: () => CLOCKWISE,
  copy: ({ game, view, seat, lastOrders }) =>
    game.legalOrders(view, seat).find((order) => order === lastOrders[enemyOf(seat)]) ?? STAY,
};
