import type { Game } from '../games/kit/game.ts';
import { at } from '../lib/at.ts';
import { median, percentile } from '../lib/percentile.ts';
import { type Lineup, seatingFor } from './lineup.ts';
import { forfeitsIn, type PlayedMatch, winningSeats } from './play.ts';

/** What is kept of a match: its positions would fill the memory in a long run. */
export function summarise(game: Game, match: PlayedMatch, lineup: Lineup, matchNumber: number) {
  const seating = seatingFor(lineup, matchNumber);
  const seats = winningSeats(match);
  const { scores } = game.status(match.turns.at(-1)?.position ?? match.start);
  return {
    ...liveliness(game, match),
    seating,
    seats,
    winners: seats.map((seat) => at(seating, seat)),
    forfeiters: forfeitsIn(match).map(({ seat }) => at(seating, seat)),
    isKnockout: match.end.reason === 'knockout' && seats.length > 0,
    turns: match.turns.length,
    orders: match.turns.flatMap(({ orders }) => orders.filter(Boolean)).length,
    points: lineup.entrants.map((_, entrant) => scores.filter((_, seat) => seating[seat] === entrant)),
    times: lineup.entrants.map((_, entrant) =>
      match.turns.flatMap(({ answers }) =>
        answers.flatMap((answer, seat) => (seating[seat] === entrant ? (answer?.milliseconds ?? []) : [])),
      ),
    ),
  };
}
export type Summary = ReturnType<typeof summarise>;

/** What `--json` prints. Draws and wins add up to `matches`, with a team's win counted once. */
export function tally(summaries: readonly Summary[], { entrants, seatings, teams }: Lineup) {
  const count = (test: (summary: Summary) => boolean) => summaries.filter(test).length;
  const total = (field: 'hits' | 'orders' | 'hitters') =>
    summaries.reduce((sum, each) => sum + each[field], 0);
  const contact = median(summaries.map(({ contactTurn }) => contactTurn));
  const meetings = new Map<string, number>();
  for (const { meeting } of summaries) if (meeting) meetings.set(meeting, (meetings.get(meeting) ?? 0) + 1);
  return {
    matches: summaries.length,
    draws: count(({ seats }) => seats.length === 0),
    knockouts: count(({ isKnockout }) => isKnockout),
    /** Matches in which a bot forfeited. */
    forfeits: count(({ forfeiters }) => forfeiters.length > 0),
    medianTurns: median(summaries.map(({ turns }) => turns)),
    /** Times that an enemy's blast or shell hit, trapped or knocked out someone. */
    hits: total('hits'),
    hitRate: total('hits') / (total('orders') || 1),
    hitless: count(({ hits }) => hits === 0),
    /** The first turn that opens with two enemies in contact. Null if they never were in over half the matches. */
    medianContact: contact > 0 && contact < Infinity ? contact : null,
    /** The share of matches whose first contact has the players on the commonest pair of tiles, either way round. */
    commonestMeeting: meetings.size > 0 ? Math.max(...meetings.values()) / summaries.length : null,
    /** The share of seats that hit an enemy. */
    hitters: total('hitters') / (summaries.length * teams.length || 1),
    /** Matches in which anybody was knocked out, whether or not that ended them. */
    eliminations: count(({ hasElimination }) => hasElimination),
    /** Matches that went past half-time with one side ahead, and those of them that another side won. */
    halfTimeLeads: count(({ hasHalfTimeLead }) => hasHalfTimeLead),
    comebacks: count(({ isComeback }) => isComeback),
    winsBySeat: teams.map((_, seat) => count(({ seats }) => seats.includes(seat))),
    bots: entrants.map(({ name }, entrant) => {
      const played = count(({ seating }) => seating.includes(entrant));
      const winsOver = (other: number) =>
        count(
          ({ winners, seating }) => other !== entrant && winners.includes(entrant) && seating.includes(other),
        );
      const wins = count(({ winners }) => winners.includes(entrant));
      const points = summaries.flatMap((summary) => at(summary.points, entrant));
      const times = summaries.flatMap((summary) => at(summary.times, entrant));
      return {
        name,
        played,
        wins,
        /** In a round robin, its wins over each bot. */
        winsAgainst: seatings.length > 1 ? [...entrants.keys()].map(winsOver) : undefined,
        interval: wilsonInterval(wins, played),
        /** The mean final score of one of its seats. */
        points: points.reduce((sum, each) => sum + each, 0) / (points.length || 1),
        knockoutWins: count(({ winners, isKnockout }) => isKnockout && winners.includes(entrant)),
        forfeits: count(({ forfeiters }) => forfeiters.includes(entrant)),
        meanMilliseconds: times.reduce((sum, time) => sum + time / times.length, 0),
        slowMilliseconds: percentile(times, 0.99),
      };
    }),
  };
}
export type Results = ReturnType<typeof tally>;

/** Wilson's 95% score interval, which stays honest near 0% and 100%. */
export function wilsonInterval(wins: number, matches: number): [number, number] {
  if (matches === 0) return [0, 1];
  const z = 1.96;
  const centre = wins + (z * z) / 2;
  const spread = z * Math.sqrt((wins * (matches - wins)) / matches + (z * z) / 4);
  const scale = matches + z * z;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}

/** Enemies are in contact at this many tiles apart, rows plus columns. */
const CONTACT_TILES = 4;

/** How much of a fight a match was. */
export function liveliness(game: Game, match: PlayedMatch) {
  const positions = [match.start, ...match.turns.map(({ position }) => position)];
  const last = game.status(positions.at(-1));
  const nearest = positions.slice(0, -1).map((each) => game.nearestEnemies(each));
  const contactTurn = nearest.findIndex(({ apart }) => apart <= CONTACT_TILES) + 1;
  const halfTime = Math.floor(last.lastTurn / 2);
  const leader =
    match.turns.length > halfTime
      ? leadingTeam(game.status(positions[halfTime]).scores, match.teams)
      : undefined;
  return {
    hits: match.turns.reduce((sum, { position, events }) => sum + game.countHits(position, events), 0),
    contactTurn: contactTurn || Infinity,
    meeting: nearest[contactTurn - 1]?.tiles.sort().join(),
    hitters: countHitters(game, match),
    hasElimination: last.playing.includes(false),
    hasHalfTimeLead: leader !== undefined,
    isComeback: leader !== undefined && winningSeats(match).some((seat) => match.teams[seat] !== leader),
  };
}

function countHitters(game: Game, { turns, teams }: PlayedMatch): number {
  const hits = turns.flatMap(({ position, events }) =>
    // A knockout need not be a hit: a bubble is burst by walking into it.
    game.hitsIn(events.filter((event) => game.countHits(position, [event]) > 0)),
  );
  return new Set(hits.flatMap(({ seat, by }) => by.filter((hitter) => teams[hitter] !== teams[seat]))).size;
}

/** The team with the most points, unless two share them. */
function leadingTeam(scores: readonly number[], teams: readonly number[]): number | undefined {
  const pointsOf = (team: number) =>
    teams.reduce((sum, each, seat) => sum + (each === team ? at(scores, seat) : 0), 0);
  return teams.find((team) => teams.every((other) => other === team || pointsOf(other) < pointsOf(team)));
}
