import { type Phrase, phrase } from '../../text/phrase.ts';
import { best } from '../kit/choose.ts';
import { type Direction, isDirection } from '../kit/directions.ts';
import type { Order, Seat } from '../kit/game.ts';
import { PAD_MOVES } from '../kit/pad.ts';
import { CROWN, type Intent } from '../typing/intent.ts';
import { type Reading, readOrGuess } from '../typing/read.ts';
import { ANTICLOCKWISE, CLOCKWISE, isBlocked, moveOrder } from './physics/drive.ts';
import { COLUMNS, isOnCrown, TILE_CENTRES, tileName } from './physics/field.ts';
import { distance, length } from './physics/geometry.ts';
import type { Position } from './rules/position.ts';
import { driveOf, drivesOf, isSureLoss, oddsOf } from './rules/prospects.ts';
import { spellOrder } from './words/turn.ts';

const LONGEST_ECHO = 20;

export function readOrder(view: Position, seat: Seat, input: string): Reading {
  function resolve(intent: Intent): Reading {
    const found = findOrder(view, seat, intent);
    return typeof found === 'string' ? { order: found } : { refusal: found };
  }
  return readOrGuess({ columns: COLUMNS, example: spellOrder(CLOCKWISE), resolve }, input);
}

function findOrder(
  view: Position,
  seat: Seat,
  { action, walk, stays, shoves, orbit }: Intent,
): Order | Phrase {
  if (action) return phrase('tanks.refusal.gun');
  if (shoves) return phrase('typing.nothingToShove');
  if (orbit === 'unsaid') return phrase('tanks.refusal.whichWay');
  if (walk.includes(CROWN))
    return walk.length > 1 || stays || orbit ? phrase('tanks.refusal.mixed') : driveToCrown(view, seat);
  const steps = walk.filter(isDirection);
  const tiles = walk.filter((part) => !isDirection(part)).map((tile) => tile.toUpperCase());
  const [tile] = tiles;
  if (tile && walk.length === 1 && !stays && !orbit) return driveTo(view, seat, tile);

  const order = orbit
    ? { clockwise: CLOCKWISE, anticlockwise: ANTICLOCKWISE }[orbit]
    : drive(view, seat, steps);
  if (typeof order !== 'string' || !tile) return order;
  // A tile beside another order only says where that one ends.
  const end = tileName(driveOf(view, seat, order).end);
  return walk.at(-1) === end.toLowerCase() && tiles.length === 1 ? order : phrase('tanks.refusal.mixed');
}

/** A diagonal is one straight line, so `left up` is `up left`. */
function drive(view: Position, seat: Seat, typed: readonly Direction[]): Order | Phrase {
  if (typed.length > 2) return phrase('tanks.refusal.tooFar');
  const move = PAD_MOVES.find(({ steps }) => steps.toSorted().join() === typed.toSorted().join());
  if (!move) return phrase('tanks.refusal.backAndForth');
  const order = moveOrder(move.steps);
  return isBlocked(driveOf(view, seat, order)) ? phrase('tanks.refusal.blocked') : order;
}

/** The drive that ends nearest to the middle of the tile, if any ends in it. */
function driveTo(view: Position, seat: Seat, name: string): Order | Phrase {
  const tile = name.slice(0, LONGEST_ECHO);
  const centre = TILE_CENTRES.find((each) => tileName(each) === name);
  if (!centre) return phrase('tanks.refusal.noSuchTile', { tile });
  const arrivals = drivesOf(view, seat).filter(({ end }) => tileName(end) === name);
  if (arrivals.length === 0) return phrase('tanks.refusal.outOfReach', { tile });
  return best(arrivals, ({ end }) => -distance(end, centre)).order;
}

/** The safest drive onto the crown, or else the one that ends nearest to it and is not sure to be hit. */
function driveToCrown(view: Position, seat: Seat): Order {
  const all = oddsOf(view, seat);
  const arrivals = all.filter(({ drive }) => isOnCrown(view.field, drive.end));
  if (arrivals.length > 0) return best(arrivals, ({ risks }) => -risks).drive.order;
  const hopeful = all.filter((odds) => !isSureLoss(odds));
  return best(hopeful.length > 0 ? hopeful : all, ({ drive }) => -length(drive.end)).drive.order;
}
