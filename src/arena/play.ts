import type { Game, Order, Outcome, Seat } from '../games/kit/game.ts';
import { deriveSeed, randomStream, type Seed } from '../games/kit/random.ts';
import { at } from '../lib/at.ts';
import { type Entrant, Forfeit, type Player, type Reply, type Turn } from './bots/entrant.ts';

/** What came of asking one seat. It has no order if it forfeited. */
export interface Answer extends Partial<Reply> {
  readonly log: string;
  readonly forfeit?: Forfeiture;
}

export interface PlayedTurn {
  /** By seat, for those who were playing. */
  readonly answers: readonly (Answer | undefined)[];
  /** None if forfeits ended the match before the turn was played. */
  readonly orders: readonly (Order | undefined)[];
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
  readonly end: Outcome;
}

export interface Forfeiture {
  readonly seat: Seat;
  readonly message: string;
  /** The last of what the program wrote there. */
  readonly stderr: string;
}

/** Plays to the end: a bot that forfeits resigns. `seated[seat]` takes that seat, from the turn in `arrivals`. */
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
  const players = seated.map((entrant) => entrant.sit(seed));
  // Against a bot's file, a level has the luck that it would in Discord. Otherwise a seed keeps its published results.
  const luck = (seat: Seat, turn: number) =>
    seated.some(({ isFile }) => isFile)
      ? randomStream(deriveSeed(seed, 'bot', seat, turn))
      : randomStream(seed, 'bot', turn, seat);
  try {
    for (let position = start; ; position = at(turns, turns.length - 1).position) {
      const { turn, outcome } = game.status(position);
      if (outcome) return { ...match, end: outcome };
      for (const seat of late) if (arrivals[seat] === turn) position = game.enter?.(position, seat, seed);
      const { playing } = game.status(position);
      const shared = { game, view: game.view(position), lastOrders: turns.at(-1)?.orders ?? [] };
      const answers: (Answer | undefined)[] = [];
      // One at a time: a bot that budgets by the clock must not share the processor with its opponent.
      for (const [seat, player] of players.entries()) {
        const random = luck(seat, turn);
        answers.push(
          playing[seat] ? await ask(player, at(match.names, seat), { ...shared, seat, random }) : undefined,
        );
      }
      turns.push(playTurn(game, position, answers, seed));
    }
  } finally {
    await Promise.all(players.map((player) => player.leave?.()));
  }
}

function playTurn(game: Game, before: unknown, answers: PlayedTurn['answers'], seed: Seed): PlayedTurn {
  const forfeits = answers.flatMap((answer) => answer?.forfeit ?? []);
  const position = forfeits.reduce((each, { seat }) => game.resign(each, seat), before);
  if (game.status(position).outcome) return { answers, orders: [], events: [], position };
  const view = game.view(position);
  const orders = answers.map((answer, seat) => {
    // A resignation can make another's order illegal.
    const isStale =
      answer?.order && forfeits.length > 0 && !game.legalOrders(view, seat).includes(answer.order);
    return isStale ? game.safeOrder(view, seat) : answer?.order;
  });
  return { answers, orders, ...game.step(position, orders, seed) };
}

async function ask(player: Player, name: string, turn: Turn): Promise<Answer> {
  try {
    return { ...(await player.order(turn)), log: player.takeLog?.() ?? '' };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    const message = `${name} forfeits turn ${turn.game.status(turn.view).turn}: it ${error.message}`;
    const stderr = (await player.leave?.()) ?? '';
    return { forfeit: { seat: turn.seat, message, stderr }, log: player.takeLog?.() ?? '' };
  }
}

export function forfeitsIn({ turns }: PlayedMatch): Forfeiture[] {
  return turns.flatMap(({ answers }) => answers.flatMap((answer) => answer?.forfeit ?? []));
}

/** The seats of the one team that came first, and none after a draw. Whoever forfeited has lost, even with a party's top score. */
export function winningSeats(match: PlayedMatch): Seat[] {
  const { end, teams } = match;
  const forfeiters = forfeitsIn(match).map(({ seat }) => seat);
  const stayers = [...teams.keys()].filter((seat) => !forfeiters.includes(seat));
  const best = Math.min(...stayers.map((seat) => at(end.ranks, seat)));
  const first = stayers.filter((seat) => end.ranks[seat] === best);
  return new Set(first.map((seat) => teams[seat])).size === 1 ? first : [];
}
