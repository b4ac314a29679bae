import type { Game, Order, Outcome, Seat } from '../games/kit/game.ts';
import { randomStream, type Seed } from '../games/kit/random.ts';
import { at } from '../lib/at.ts';
import { type Entrant, Forfeit } from './bots/entrant.ts';

export interface PlayedTurn {
  readonly orders: readonly (Order | undefined)[];
  readonly milliseconds: readonly (number | undefined)[];
  readonly events: readonly unknown[];
  /** The position after the turn. */
  readonly position: unknown;
}

export interface PlayedMatch {
  readonly seed: Seed;
  /** By seat. */
  readonly names: readonly string[];
  readonly teams: readonly number[];
  readonly start: unknown;
  readonly turns: readonly PlayedTurn[];
  readonly end: Outcome | Forfeiture;
}

export interface Forfeiture {
  readonly forfeiter: Seat;
  readonly message: string;
  /** The last of what the program wrote there. */
  readonly stderr: string;
}

/** Plays to the end, or to the first forfeit. `seated[seat]` takes that seat, from the turn in `arrivals`. */
export async function playMatch(
  game: Game,
  seed: Seed,
  seated: readonly Entrant[],
  teams: readonly number[],
  arrivals: readonly number[] = [],
): Promise<PlayedMatch> {
  const late = [...arrivals.keys()].filter((seat) => at(arrivals, seat) > 1);
  const start = late.reduce((position, seat) => game.resign(position, seat), game.setUp(seed, teams));
  const turns: PlayedTurn[] = [];
  const match = { seed, names: seated.map(({ name }) => name), teams, start, turns };
  const players = seated.map((entrant) => entrant.sit());
  let asked: Seat = 0;
  try {
    for (let position = start; ; position = at(turns, turns.length - 1).position) {
      const { turn, outcome } = game.status(position);
      if (outcome) return { ...match, end: outcome };
      for (const seat of late) if (arrivals[seat] === turn) position = game.enter?.(position, seat, seed);
      const { playing } = game.status(position);
      const shared = { game, teams, view: game.view(position), lastOrders: turns.at(-1)?.orders ?? [] };
      const replies = [];
      // One at a time: a bot that budgets by the clock must not share the processor with its opponent.
      for (const [seat, player] of players.entries()) {
        asked = seat;
        const random = randomStream(seed, 'bot', turn, seat);
        replies.push(playing[seat] ? await player.order({ ...shared, seat, random }) : undefined);
      }
      const orders = replies.map((reply) => reply?.order);
      const milliseconds = replies.map((reply) => reply?.milliseconds);
      turns.push({ orders, milliseconds, ...game.step(position, orders, seed) });
    }
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    const message = `${match.names[asked]} forfeits turn ${turns.length + 1}: it ${error.message}`;
    const stderr = (await at(players, asked).leave?.()) ?? '';
    return { ...match, end: { forfeiter: asked, message, stderr } };
  } finally {
    await Promise.all(players.map((player) => player.leave?.()));
  }
}

/** The seats of the one team that came first. None after a draw or a forfeit. */
export function winningSeats({ end, teams }: PlayedMatch): Seat[] {
  if (!('ranks' in end)) return [];
  const first = [...teams.keys()].filter((seat) => end.ranks[seat] === 1);
  return new Set(first.map((seat) => teams[seat])).size === 1 ? first : [];
}
