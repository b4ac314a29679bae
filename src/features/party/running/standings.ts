// A party's table and awards follow from its rounds, so erasing a person from those erases them here.

import type { Event } from '../../../games/bomber/state/events.ts';
import { at } from '../../../lib/at.ts';
import type { Moment } from '../../../match/record.ts';
import type { Match, Player } from '../../../match/rules/match.ts';

export interface Standing {
  readonly key: string;
  /** The last round that they were in, and their seat in it. */
  readonly match: Match;
  readonly player: Player;
  readonly points: number;
  /** Those who are level share one. */
  readonly rank: number;
}

/** The same in every round. The first bot of one round is the first of the next. */
export function keyOf({ id, players }: Match, { seat, kind, userId }: Player): string {
  if (kind !== 'bot') return userId ?? `erased ${id} ${seat}`;
  return `bot ${players.slice(0, seat).filter((other) => other.kind === 'bot').length}`;
}

/** Best first. A bot that gave way without a point is left out. */
export function standingsOf(rounds: readonly Match[]): Standing[] {
  const totals = new Map<string, Omit<Standing, 'rank'>>();
  for (const match of rounds)
    for (const player of match.players) {
      const key = keyOf(match, player);
      const points = (totals.get(key)?.points ?? 0) + at(match.status.scores, player.seat);
      if (player.kind !== 'bot' || points > 0 || match.status.playing[player.seat])
        totals.set(key, { key, match, player, points });
    }
  const isBot = ({ player }: Omit<Standing, 'rank'>) => +(player.kind === 'bot');
  const table = [...totals.values()].sort((a, b) => b.points - a.points || isBot(a) - isBot(b));
  return table.map((each) => ({
    ...each,
    rank: table.findIndex(({ points }) => points === each.points) + 1,
  }));
}

export const isOnPodium = ({ rank, points }: Standing): boolean => rank <= 3 && points > 0;

/** What one player did in one turn that they were on the field for. */
interface Deeds {
  readonly hits: number;
  readonly wasHit: boolean;
  readonly wasOnHill: boolean;
}

function longestRun(turns: readonly Deeds[], holds: (turn: Deeds) => boolean): number {
  let [run, longest] = [0, 0];
  for (const turn of turns) {
    run = holds(turn) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Each with the least that is worth telling of, in the order in which they are given. */
const AWARDS = [
  { name: 'blast', least: 2, measure: (turns) => Math.max(0, ...turns.map(({ hits }) => hits)) },
  { name: 'hits', least: 1, measure: (turns) => turns.reduce((sum, { hits }) => sum + hits, 0) },
  { name: 'hill', least: 1, measure: (turns) => turns.filter(({ wasOnHill }) => wasOnHill).length },
  { name: 'dummy', least: 2, measure: (turns) => turns.filter(({ wasHit }) => wasHit).length },
  { name: 'dodger', least: 5, measure: (turns) => longestRun(turns, ({ wasHit }) => !wasHit) },
] as const satisfies readonly { name: string; least: number; measure(turns: readonly Deeds[]): number }[];

export interface Award {
  readonly name: (typeof AWARDS)[number]['name'];
  readonly winner: Standing;
  readonly count: number;
}

/** One a person. Those who missed the podium come first, so that as many as can be win something. */
export function awardsOf(rounds: readonly Match[], momentsOf: (round: Match) => readonly Moment[]): Award[] {
  const deeds = new Map<string, Deeds[]>();
  for (const round of rounds) {
    const turns = momentsOf(round).slice(1);
    for (const player of round.players) {
      const key = keyOf(round, player);
      deeds.set(key, [...(deeds.get(key) ?? []), ...turns.flatMap((turn) => deedsIn(turn, player))]);
    }
  }
  const people = standingsOf(rounds).filter(({ player }) => player.userId);
  const awards: Award[] = [];
  for (const { name, least, measure } of AWARDS) {
    const [best] = people
      .filter((person) => !awards.some(({ winner }) => winner === person))
      .map((winner) => ({ name, winner, count: measure(deeds.get(winner.key) ?? []) }))
      .filter(({ count }) => count >= least)
      .sort((a, b) => +isOnPodium(a.winner) - +isOnPodium(b.winner) || b.count - a.count);
    if (best) awards.push(best);
  }
  return awards;
}

function deedsIn({ status, hits, events }: Moment, { seat }: Player): Deeds[] {
  const deeds = {
    hits: hits.filter(({ by }) => by.includes(seat)).length,
    wasHit: hits.some((hit) => hit.seat === seat),
    wasOnHill: (events as readonly Event[]).some((event) => event.kind === 'crown' && event.seat === seat),
  };
  return status.playing[seat] || deeds.hits > 0 || deeds.wasOnHill ? [deeds] : [];
}
