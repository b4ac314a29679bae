import type { Game, Order } from '../../src/games/kit/game.ts';
import { randomStream } from '../../src/games/kit/random.ts';

export interface PlayedTurn<Position> {
  readonly view: Position;
  readonly orders: readonly (Order | undefined)[];
  readonly viewAfter: Position;
  readonly events: readonly unknown[];
}

/** At least so many turns, from whole seeded matches between Normal bots: a real mix of walks and blasts. */
export function playTurns<Position>(
  game: Game<Position>,
  seats: number,
  least: number,
): PlayedTurn<Position>[] {
  const turns: PlayedTurn<Position>[] = [];
  for (let match = 0; turns.length < least; match++) {
    const seed = `bench-${match}`;
    const random = randomStream(seed, 'bots');
    let position = game.setUp(seed, [...Array(seats).keys()]);
    while (!game.status(position).outcome) {
      const view = game.view(position);
      const orders = game
        .status(view)
        .playing.map((plays, seat) => (plays ? game.chooseOrder('normal', view, seat, random) : undefined));
      const step = game.step(position, orders, seed);
      position = step.position;
      turns.push({ view, orders, viewAfter: game.view(position), events: step.events });
    }
  }
  return turns;
}
