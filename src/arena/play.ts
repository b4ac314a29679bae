import type { Game, Outcome, Seat } from '../games/kit/game.ts';
import { deriveSeed, randomStream, type Seed } from '../games/kit/random.ts';
import { type PlayedTurn, playOut, type Situation } from '../games/play-out.ts';
import { at } from '../lib/at.ts';
import { type Entrant, Forfeit, type Player, type Reply, type Turn } from './bots/entrant.ts';

/** What came of asking one seat. It has no order if it forfeited. */
export interface Answer extends Partial<Reply> {
  readonly log: string;
  readonly forfeit?: Forfeiture;
}

export interface PlayedMatch {
  readonly seed: Seed;
  /** By seat. */
  readonly names: readonly string[];
  readonly teams: readonly number[];
  readonly start: unknown;
  readonly turns: readonly PlayedTurn<Answer>[];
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
  arrivals: readonly number[],
): Promise<PlayedMatch> {
  const names = seated.map(({ name }) => name);
  const players = seated.map((entrant) => entrant.sit(seed));
  function askSeat(situation: Situation): Promise<Answer> {
    const { seat, turn } = situation;
    // Against a bot's file, a level has the luck that it would in Discord. Otherwise a seed keeps its published results.
    const random = seated.some(({ isFile }) => isFile)
      ? randomStream(deriveSeed(seed, 'bot', seat, turn))
      : randomStream(seed, 'bot', turn, seat);
    return ask(at(players, seat), at(names, seat), { ...situation, random });
  }
  try {
    return { seed, names, teams, ...(await playOut(game, seed, teams, askSeat, arrivals)) };
  } finally {
    await Promise.all(players.map((player) => player.leave?.()));
  }
}

async function ask(player: Player, name: string, turn: Turn): Promise<Answer> {
  try {
    return { ...(await player.order(turn)), log: player.takeLog?.() ?? '' };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    const message = `${name} forfeits turn ${turn.turn}: it ${error.message}`;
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
