import type { Game, Outcome, Seat } from '../games/kit/game.ts';
import { deriveSeed, randomStream, type Seed } from '../games/kit/random.ts';
import { type PlayedTurn, playOut, type Situation } from '../games/play-out.ts';
import { at } from '../lib/at.ts';
import type { Answer, Entrant } from './bots/entrant.ts';

export interface PlayedMatch {
  readonly seed: Seed;
  /** By seat. */
  readonly names: readonly string[];
  readonly teams: readonly number[];
  readonly start: unknown;
  readonly turns: readonly PlayedTurn<Answer>[];
  readonly end: Outcome;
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
  async function ask(situation: Situation): Promise<Answer> {
    const { seat, turn } = situation;
    // Against a bot's file, a level has the luck that it would in Discord. Otherwise a seed keeps its published results.
    const random = seated.some(({ isFile }) => isFile)
      ? randomStream(deriveSeed(seed, 'bot', seat, turn))
      : randomStream(seed, 'bot', turn, seat);
    const { forfeit, ...answer } = await at(players, seat).order({ ...situation, random });
    return { ...answer, forfeit: forfeit && `${names[seat]} forfeits turn ${turn}: it ${forfeit}` };
  }
  try {
    return { seed, names, teams, ...(await playOut(game, seed, teams, ask, arrivals)) };
  } finally {
    await Promise.all(players.map((player) => player.leave?.()));
  }
}

export function forfeitsIn({ turns }: PlayedMatch): { seat: Seat; message: string; stderr: string }[] {
  return turns.flatMap(({ answers }) =>
    answers.flatMap((answer, seat) =>
      answer?.forfeit ? { seat, message: answer.forfeit, stderr: answer.stderr ?? '' } : [],
    ),
  );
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
