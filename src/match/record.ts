import type { GameId, Hit, Order, Seat, Status } from '../games/kit/game.ts';
import type { Seed } from '../games/kit/random.ts';
import { findGame } from '../games/list.ts';
import { at } from '../lib/at.ts';
import { eventsOn } from './rules/draft.ts';
import type { LoggedOrder, OrderSource, SeatChange } from './rules/inputs.ts';
import type { Match } from './rules/match.ts';
import { hasTimedOut } from './rules/players.ts';
import type { Store } from './store.ts';

/** All that it takes to play a match again, as plain data. No bot is asked anything. */
export interface MatchRecord {
  readonly game: GameId;
  readonly rulesVersion: number;
  readonly seed: Seed;
  readonly startPosition: string;
  readonly teams: readonly number[];
  readonly resignedTurns: readonly (number | null)[];
  /** The seats that the clock resigned for. */
  readonly timedOut: readonly Seat[];
  /** Where seats are open, these take the place of resignations. */
  readonly seatChanges?: readonly SeatChange[];
  /** For each turn played, by seat. */
  readonly orders: readonly (readonly (Order | undefined)[])[];
  /** Who gave each of those orders. */
  readonly sources: readonly (readonly (OrderSource | undefined)[])[];
}

export function recordOf(store: Store, match: Match): MatchRecord {
  const game = match.rules;
  const teams = match.players.map(({ team }) => team);
  const log = Array.from({ length: match.turn - 1 }, () =>
    teams.map((): LoggedOrder | undefined => undefined),
  );
  // A match that ends by resignation may hold orders for one more turn than was played.
  for (const order of store.orders.since(match.id, 1))
    if (order.turn < match.turn) at(log, order.turn - 1)[order.seat] = order;
  const leavers = match.openSeats === null ? match.players : [];
  return {
    game: match.game,
    rulesVersion: game.rulesVersion,
    seed: match.seed,
    startPosition: store.matches.startPositionOf(match.id) ?? game.print(game.setUp(match.seed, teams)),
    teams,
    resignedTurns: leavers.map(({ resignedTurn }) => resignedTurn),
    timedOut: leavers.filter(hasTimedOut).map(({ seat }) => seat),
    ...(match.openSeats !== null && { seatChanges: store.orders.seatChanges(match.id) }),
    orders: log.map((turn) => turn.map((order) => order?.order)),
    sources: log.map((turn) => turn.map((order) => order?.source)),
  };
}

export interface Moment {
  readonly position: unknown;
  readonly view: unknown;
  readonly status: Status;
  /** Of the turn that led here. */
  readonly events: readonly unknown[];
  readonly hits: readonly Hit[];
}

/** The match at its start, then after each turn and the resignations and entries that followed it. */
export function replay(record: MatchRecord): Moment[] {
  const game = findGame(record.game, record.rulesVersion);
  const moments: Moment[] = [];

  function reach(arrived: unknown, events: readonly unknown[]): unknown {
    const turn = moments.length + 1;
    let position = record.resignedTurns.reduce(
      (before, resignedTurn, seat) => (resignedTurn === turn ? game.resign(before, seat) : before),
      arrived,
    );
    for (const { kind, seat } of record.seatChanges?.filter((change) => change.turn === turn) ?? [])
      position = kind === 'left' ? game.resign(position, seat) : game.enter?.(position, seat, record.seed);
    moments.push({
      position,
      view: game.view(position),
      status: game.status(position),
      events: eventsOn(game, events, arrived, position),
      hits: game.hitsIn(events),
    });
    return position;
  }

  let position = reach(game.parse(record.startPosition), []);
  for (const orders of record.orders) {
    const step = game.step(position, orders.slice(0, game.status(position).playing.length), record.seed);
    position = reach(step.position, step.events);
  }
  return moments;
}
