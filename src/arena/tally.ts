import type { Game } from '../games/kit/game.ts';
import { at } from '../lib/at.ts';
import { median, percentile } from '../lib/percentile.ts';
import { type Lineup, seatingFor } from './lineup.ts';
import { liveliness } from './liveliness.ts';
import { type PlayedMatch, winningSeats } from './play.ts';

/** What `--json` prints. Draws, wins and forfeits add up to `matches`, with a team's win counted once. */
export interface Results {
  readonly matches: number;
  readonly draws: number;
  readonly knockouts: number;
  readonly forfeits: number;
  readonly medianTurns: number;
  /** Times that an enemy's blast or shell hit, trapped or knocked out someone, and the matches with none. */
  readonly hits: number;
  readonly hitless: number;
  /** The first turn that opens with two enemies in contact. Null if they never were in over half the matches. */
  readonly medianContact: number | null;
  /** Matches in which anybody was knocked out, whether or not that ended them. */
  readonly eliminations: number;
  /** Matches that went past half-time with one side ahead, and those of them that another side won. */
  readonly halfTimeLeads: number;
  readonly comebacks: number;
  readonly winsBySeat: readonly number[];
  readonly bots: readonly BotResults[];
}

export interface BotResults {
  readonly name: string;
  readonly wins: number;
  /** The 95% interval of its share of the matches that nobody forfeited. */
  readonly interval: readonly [number, number];
  readonly knockoutWins: number;
  readonly forfeits: number;
  readonly meanMilliseconds: number;
  /** 99 moves in 100 were at least this quick. */
  readonly slowMilliseconds: number;
}

/** What is kept of a match: its positions would fill the memory in a long run. */
export function summarise(game: Game, match: PlayedMatch, lineup: Lineup, matchNumber: number) {
  const seating = seatingFor(lineup, matchNumber);
  const seats = winningSeats(match);
  return {
    ...liveliness(game, match),
    seats,
    winners: seats.map((seat) => at(seating, seat)),
    forfeiter: 'forfeiter' in match.end ? at(seating, match.end.forfeiter) : undefined,
    isKnockout: 'reason' in match.end && match.end.reason === 'knockout' && seats.length > 0,
    turns: match.turns.length,
    times: lineup.entrants.map((_, entrant) =>
      match.turns.flatMap(({ milliseconds }) =>
        milliseconds.flatMap((time, seat) => (seating[seat] === entrant ? (time ?? []) : [])),
      ),
    ),
  };
}
export type Summary = ReturnType<typeof summarise>;

export function tally(summaries: readonly Summary[], { entrants, seating }: Lineup): Results {
  const finished = summaries.filter(({ forfeiter }) => forfeiter === undefined);
  const count = (test: (summary: Summary) => boolean) => finished.filter(test).length;
  const contact = median(finished.map(({ contactTurn }) => contactTurn));
  return {
    matches: summaries.length,
    draws: count(({ seats }) => seats.length === 0),
    knockouts: count(({ isKnockout }) => isKnockout),
    forfeits: summaries.length - finished.length,
    medianTurns: median(finished.map(({ turns }) => turns)),
    hits: finished.reduce((sum, { hits }) => sum + hits, 0),
    hitless: count(({ hits }) => hits === 0),
    medianContact: contact > 0 && contact < Infinity ? contact : null,
    eliminations: count(({ hasElimination }) => hasElimination),
    halfTimeLeads: count(({ hasHalfTimeLead }) => hasHalfTimeLead),
    comebacks: count(({ isComeback }) => isComeback),
    winsBySeat: seating.map((_, seat) => count(({ seats }) => seats.includes(seat))),
    bots: entrants.map(({ name }, entrant) => {
      const wins = count(({ winners }) => winners.includes(entrant));
      const times = summaries.flatMap((summary) => at(summary.times, entrant));
      return {
        name,
        wins,
        interval: wilsonInterval(wins, finished.length),
        knockoutWins: count(({ winners, isKnockout }) => isKnockout && winners.includes(entrant)),
        forfeits: summaries.filter(({ forfeiter }) => forfeiter === entrant).length,
        meanMilliseconds: times.reduce((sum, time) => sum + time / times.length, 0),
        slowMilliseconds: percentile(times, 0.99),
      };
    }),
  };
}

/** Wilson's 95% score interval, which stays honest near 0% and 100%. */
export function wilsonInterval(wins: number, matches: number): [number, number] {
  if (matches === 0) return [0, 1];
  const z = 1.96;
  const centre = wins + (z * z) / 2;
  const spread = z * Math.sqrt((wins * (matches - wins)) / matches + (z * z) / 4);
  const scale = matches + z * z;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}
