import { at } from '../../../lib/at.ts';
import { involves } from './format.ts';
import { FORMATS, lastRoundOf } from './formats.ts';
import type { Entrant, Pairing, Tournament } from './tournament.ts';

export function unsettledOf({ pairings }: Tournament): Pairing[] {
  return pairings.filter(({ result }) => !result);
}

/** Its one or two entrants. */
export function entrantsOf({ entrants }: Tournament, { first, second }: Pairing): Entrant[] {
  return [first, second].flatMap((seed) => (seed === null ? [] : at(entrants, seed - 1)));
}

export function isBetweenBots(tournament: Tournament, pairing: Pairing): boolean {
  return entrantsOf(tournament, pairing).filter(({ kind }) => kind === 'bot').length === 2;
}

/** A replay swaps the seats. */
export function seatedOf(tournament: Tournament, pairing: Pairing): Entrant[] {
  const pair = entrantsOf(tournament, pairing);
  return pairing.replays % 2 ? pair.reverse() : pair;
}

/** The seat of whoever has won a pairing, in its last match. */
export function winningSeatOf({ result, replays }: Pairing): number {
  return (+(result === 'second') + replays) % 2;
}

/** The pairing that an entrant has yet to finish. */
export function openPairingOf(tournament: Tournament, { seed }: Entrant): Pairing | undefined {
  return unsettledOf(tournament).find((pairing) => involves(pairing, seed));
}

/** Of the last round's pairings that have a board, the one between those who have the most points. */
export function finalOf(tournament: Tournament): Pairing | undefined {
  const { round, pairings } = tournament;
  if (round < lastRoundOf(tournament)) return undefined;
  const earlier = pairings.filter((pairing) => pairing.round < round);
  const standings = FORMATS[tournament.format].rank({ ...tournament, pairings: earlier });
  const points = new Map(standings.map(({ seed, points }) => [seed, points]));
  const pointsIn = ({ first, second }: Pairing) => (points.get(first) ?? 0) + (points.get(second ?? 0) ?? 0);
  return pairings
    .filter(
      (pairing) => pairing.round === round && pairing.second !== null && !isBetweenBots(tournament, pairing),
    )
    .filter((pairing) => pairing.matchId !== null || !isUnopposed(tournament, pairing))
    .sort((a, b) => pointsIn(b) - pointsIn(a))[0];
}

/** Whether it is a bye, or someone in it is away. */
export function isUnopposed(tournament: Tournament, pairing: Pairing): boolean {
  return entrantsOf(tournament, pairing).filter(({ status }) => status === 'in').length < 2;
}

/** Those who have no match in the present round, while other people do. */
export function restingIn(tournament: Tournament): Entrant[] {
  const unplayed = tournament.pairings.filter(
    (pairing) =>
      pairing.round === tournament.round && pairing.matchId === null && isUnopposed(tournament, pairing),
  );
  const isWaitedFor = (pairing: Pairing) =>
    !unplayed.includes(pairing) && !isBetweenBots(tournament, pairing);
  if (!unsettledOf(tournament).some(isWaitedFor)) return [];
  return unplayed
    .flatMap((pairing) => entrantsOf(tournament, pairing))
    .filter(({ status }) => status === 'in');
}

export function playsIn(tournament: Tournament, pairing: Pairing, userId: string | undefined): boolean {
  return entrantsOf(tournament, pairing).some((entrant) => entrant.userId === userId);
}
