import { at } from '../../../lib/at.ts';
import type { Order, Seat } from '../../kit/game.ts';
import { type Drive, isBlocked, ORDERS } from '../physics/drive.ts';
import { strikeTick } from '../physics/shell.ts';
import { clash, wasHit } from './clash.ts';
import { canEscape, threatsByTurn } from './escape.ts';
import { enemyOf, type Position, SEATS, tankOf } from './position.ts';

/** One of a seat's drives, and where it leads against each of the enemy's. */
export interface Prospect {
  readonly drive: Drive;
  readonly results: readonly Position[];
}

export function driveOf(view: Position, seat: Seat, order: Order): Drive {
  return view.rules.drive(view.field, tankOf(view, seat).place, seat, order);
}

/** One for each legal order. */
export function drivesOf(view: Position, seat: Seat): Drive[] {
  return ORDERS.map((order) => driveOf(view, seat, order)).filter((each) => !isBlocked(each));
}

/** Those that no shell now in the air hits this turn. */
export function clearDrivesOf(view: Position, seat: Seat): Drive[] {
  const [flights = []] = threatsByTurn(view, seat);
  return drivesOf(view, seat).filter(({ path }) =>
    flights.every((flight) => strikeTick(flight, path) === Infinity),
  );
}

export function resultOf(view: Position, seat: Seat, mine: Drive, theirs: Drive): Position {
  return clash(view, seat === 0 ? [mine, theirs] : [theirs, mine]).position;
}

/** The table of the seat's drives against the enemy's, both in the order of `drivesOf`. */
export function prospectsOf(view: Position, seat: Seat, drives = drivesOf(view, seat)): Prospect[] {
  const replies = drivesOf(view, enemyOf(seat));
  return drives.map((drive) => ({
    drive,
    results: replies.map((reply) => resultOf(view, seat, drive, reply)),
  }));
}

/** Hit in the turn just played, or left with no way out of a shell's path. */
export function isCaught(result: Position, seat: Seat): boolean {
  return wasHit(result, seat) || !canEscape(result, seat);
}

/** How a drive fares, counted over the enemy's drives. */
export interface Odds {
  readonly drive: Drive;
  readonly replies: number;
  /** Against how many the enemy is caught. */
  readonly hits: number;
  /** Against how many the seat itself is. */
  readonly risks: number;
}

/** By seat, whether it is caught. */
const caughtIn = (result: Position) => SEATS.map((seat) => isCaught(result, seat));

function tally(seat: Seat, drive: Drive, caughtByReply: readonly boolean[][]): Odds {
  return {
    drive,
    replies: caughtByReply.length,
    hits: caughtByReply.filter((caught) => caught[enemyOf(seat)]).length,
    risks: caughtByReply.filter((caught) => caught[seat]).length,
  };
}

export function countOdds({ drive, results }: Prospect, seat: Seat): Odds {
  return tally(seat, drive, results.map(caughtIn));
}

/** The pad, the words and the picture of one board all ask for its odds. Positions never change. */
const knownOdds = new WeakMap<Position, readonly (readonly Odds[])[]>();

export function oddsOf(view: Position, seat: Seat): readonly Odds[] {
  const bySeat = knownOdds.get(view) ?? oddsOfBothSeats(view);
  knownOdds.set(view, bySeat);
  return at(bySeat, seat);
}

/** One table serves both: the first seat's drives are its rows, and the second's its columns. */
function oddsOfBothSeats(view: Position): Odds[][] {
  const rows = prospectsOf(view, 0);
  const caught = rows.map(({ results }) => results.map(caughtIn));
  const columnAt = (index: number) => caught.map((row) => at(row, index));
  return [
    rows.map(({ drive }, index) => tally(0, drive, at(caught, index))),
    drivesOf(view, 1).map((drive, index) => tally(1, drive, columnAt(index))),
  ];
}

export function oddsOfOrder(view: Position, seat: Seat, order: Order): Odds {
  return countOdds(at(prospectsOf(view, seat, [driveOf(view, seat, order)]), 0), seat);
}

export const isSureLoss = ({ risks, replies }: Odds): boolean => risks === replies;
export const isSureHit = ({ hits, replies }: Odds): boolean => hits === replies;
