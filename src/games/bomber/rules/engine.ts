import { at } from '../../../lib/at.ts';
import type { Order, Seat, Step } from '../../kit/game.ts';
import { randomStream, type Seed } from '../../kit/random.ts';
import { BREAKABLE, itemCell } from '../board/cell.ts';
import { NOWHERE } from '../board/grid.ts';
import { mirrorGroups } from '../board/layouts.ts';
import { dropBomb } from '../stages/bombs.ts';
import type { Event } from '../state/events.ts';
import { type OrderCode, parseOrder, STAY } from '../state/order-code.ts';
import { alone, newPlayer, type Position } from '../state/position.ts';
import type { Ruleset } from '../state/ruleset.ts';
import { beginTurn } from '../state/turn.ts';
import { CLASSIC_MOVE } from './rulesets.ts';

/**
 * Plays one turn, for real matches and searches alike. A missing order stays, and an impossible action or
 * step is skipped. A search leaves out `seed` and `events`.
 */
export function advance(
  position: Position,
  orders: readonly OrderCode[],
  seed?: Seed,
  events?: Event[],
): Position {
  const turn = beginTurn(position, orders, seed, events);
  for (const stage of position.rules.stages) stage(turn);
  turn.position.turn++;
  return turn.position;
}

/** `advance` for orders in words, with its events. */
export function step(
  position: Position,
  orders: readonly (Order | undefined)[],
  seed?: Seed,
): Step<Position, Event> {
  const events: Event[] = [];
  const codes = orders.map((order) => (order === undefined ? STAY : parseOrder(order)));
  return { position: advance(position, codes, seed, events), events };
}

/** Everyone's orders when only the seat acts. */
export function onlyOrder(position: Position, seat: Seat, order: OrderCode): OrderCode[] {
  return position.players.map((player) => (player.seat === seat ? order : STAY));
}

/** The turn as it would go with nobody else on the board. */
export function advanceAlone(position: Position, seat: Seat, code: OrderCode, events?: Event[]): Position {
  return advance(alone(position, seat), onlyOrder(position, seat, code), undefined, events);
}

/** A turn of Classic played up to its explosion, which is the board that Hypersonic's protocol sends for the next. */
export function beforeExplosion(position: Position, orders: readonly OrderCode[]): Position {
  const turn = beginTurn(position, orders);
  for (const stage of CLASSIC_MOVE) stage(turn);
  return turn.position;
}

/** The same turn, as if the seat had just dropped a bomb and had yet to walk. */
export function withBomb(position: Position, seat: Seat): Position {
  const turn = beginTurn(position, []);
  dropBomb(turn, at(turn.position.players, seat));
  return turn.position;
}

export function setUp(rules: Ruleset, seed: Seed, teams: readonly number[]): Position {
  const { grid, cells, starts, crown } = rules.layOut(randomStream(seed, 'map'), teams.length);

  const random = randomStream(seed, 'items');
  const crates = mirrorGroups(grid).filter((group) => at(cells, at(group, 0)) & BREAKABLE);
  for (const group of random.shuffled(crates).slice(0, Math.round(crates.length * rules.itemShare))) {
    const item = itemCell(random.pick(rules.items));
    for (const tile of group) cells[tile] = at(cells, tile) | item;
  }

  return {
    rules,
    grid,
    turn: 1,
    lastTurn: rules.lastTurn,
    cells,
    rubble: [],
    bombs: [],
    players: teams.map((team, seat) => newPlayer(rules, seat, team, at(starts, seat))),
    crown,
    nextCrown: NOWHERE,
  };
}
