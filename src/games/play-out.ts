import { at } from '../lib/at.ts';
import type { Game, Order, Outcome, Seat } from './kit/game.ts';
import type { Seed } from './kit/random.ts';

/** What a seat is told when it is asked for its order. */
export interface Situation<Position = unknown> {
  readonly game: Game<Position>;
  readonly view: Position;
  readonly seat: Seat;
  readonly turn: number;
  /** Everyone's orders of the turn before, by seat. Empty on turn 1. */
  readonly lastOrders: readonly (Order | undefined)[];
}

export interface PlayedTurn<Answer> {
  /** By seat, for those who were playing. */
  readonly answers: readonly (Answer | undefined)[];
  /** None if resignations ended the match before the turn was played. */
  readonly orders: readonly (Order | undefined)[];
  readonly events: readonly unknown[];
  /** The position after the turn. */
  readonly position: unknown;
}

/**
 * Plays a match between bots to its end, with no clock or database. An answer with no order resigns. Each seat comes
 * on at its turn in `arrivals`, or else the first.
 */
export async function playOut<Answer extends { readonly order?: Order }>(
  game: Game,
  seed: Seed,
  teams: readonly number[],
  ask: (situation: Situation) => Promise<Answer>,
  arrivals: readonly number[] = [],
): Promise<{ start: unknown; turns: PlayedTurn<Answer>[]; end: Outcome }> {
  const resigning = (position: unknown, seats: readonly Seat[]) =>
    seats.reduce((each, seat) => game.resign(each, seat), position);

  function playTurn(before: unknown, answers: readonly (Answer | undefined)[]): PlayedTurn<Answer> {
    const resigners = [...answers.keys()].filter((seat) => answers[seat] && !answers[seat].order);
    const position = resigning(before, resigners);
    if (game.status(position).outcome) return { answers, orders: [], events: [], position };
    const view = game.view(position);
    const orders = answers.map((answer, seat) => {
      // A resignation can make another's order illegal.
      const isStale =
        answer?.order && resigners.length > 0 && !game.legalOrders(view, seat).includes(answer.order);
      return isStale ? game.safeOrder(view, seat) : answer?.order;
    });
    return { answers, orders, ...game.step(position, orders, seed) };
  }

  const late = [...arrivals.keys()].filter((seat) => at(arrivals, seat) > 1);
  const start = resigning(game.setUp(seed, teams), late);
  const turns: PlayedTurn<Answer>[] = [];
  for (let position = start; ; position = at(turns, turns.length - 1).position) {
    const { turn, outcome } = game.status(position);
    if (outcome) return { start, turns, end: outcome };
    for (const seat of late) if (arrivals[seat] === turn) position = game.enter?.(position, seat, seed);
    const shared = { game, view: game.view(position), turn, lastOrders: turns.at(-1)?.orders ?? [] };
    const answers: (Answer | undefined)[] = [];
    // One at a time: a bot that budgets by the clock must not share the processor with its opponent.
    for (const [seat, isPlaying] of game.status(position).playing.entries())
      answers.push(isPlaying ? await ask({ ...shared, seat }) : undefined);
    turns.push(playTurn(position, answers));
  }
}
