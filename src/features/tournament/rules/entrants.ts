import { MINUTE } from '../../../lib/durations.ts';
import { involves, winnerOf } from './format.ts';
import { FORMATS, lastRoundOf } from './formats.ts';
import type { Entrant, Pairing, Tournament } from './tournament.ts';

/** Someone who has joined or answered is taken to be there for this long. */
const STAYS_FOR = 15 * MINUTE;

/** Many can share third place in a knockout that most did not come to. */
const MOST_ON_PODIUM = 4;

/** A person's id, or the controller of a bot that someone entered. Nobody else can be picked out. */
export function keyOf({ userId, controller, name }: Entrant): string | undefined {
  return userId ?? (controller && name !== null ? controller : undefined);
}

export function entrantOf({ entrants }: Tournament, key: string): Entrant | undefined {
  return entrants.find((entrant) => keyOf(entrant) === key);
}

export function enteredIn({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ status }) => status === 'in');
}

/** Those who would play if it started. Only a live tournament needs its people to be there. */
export function presentIn(tournament: Tournament, now: number): Entrant[] {
  const since = (tournament.announcedStart ?? now) - STAYS_FOR;
  return enteredIn(tournament).filter(
    ({ kind, hereAt }) => kind === 'bot' || tournament.pace !== 'live' || (hereAt ?? 0) >= since,
  );
}

export function missingFrom(tournament: Tournament, now: number): Entrant[] {
  const present = new Set(presentIn(tournament, now));
  return enteredIn(tournament).filter((entrant) => !present.has(entrant));
}

export function isAskingWhoIsThere({ state, pace, announcedStart }: Tournament): boolean {
  return state === 'open' && pace === 'live' && announcedStart !== null;
}

/** It takes one entrant, and one more or a bot to fill it. */
export function canStart(tournament: Tournament, people = enteredIn(tournament)): boolean {
  return people.length >= (tournament.fillTo > 1 ? 1 : 2);
}

/** A Swiss does until half its rounds are played, as long as a newcomer would get a round. */
export function takesLateEntries(tournament: Tournament): boolean {
  const { format, state, round, pairings } = tournament;
  if (format !== 'swiss' || state !== 'running') return false;
  const played = pairings.some(({ result }) => !result) ? round - 1 : round;
  return played < lastRoundOf(tournament) / 2 && round < lastRoundOf(tournament, 1);
}

export function isKnockedOut({ format, pairings }: Tournament, { seed }: Entrant): boolean {
  const isLoss = (pairing: Pairing) =>
    involves(pairing, seed) && pairing.result && winnerOf(pairing) !== seed;
  return FORMATS[format].eliminates && pairings.some(isLoss);
}

export function canComeBack(tournament: Tournament, entrant: Entrant): boolean {
  const isAway = entrant.status === 'absent' || entrant.status === 'withdrawn';
  return isAway && entrant.kind === 'person' && !isKnockedOut(tournament, entrant);
}

export function podiumOf({ entrants }: Tournament): Entrant[] {
  return entrants
    .filter(({ rank, hasMoved }) => hasMoved && rank !== null && rank <= 3)
    .filter(({ rank, status }) => status !== 'removed' || rank === 1)
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .slice(0, MOST_ON_PODIUM);
}
