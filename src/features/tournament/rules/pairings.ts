import { at } from '../../../lib/at.ts';
import { involves } from './format.ts';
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

export function playsIn(tournament: Tournament, pairing: Pairing, userId: string | undefined): boolean {
  return entrantsOf(tournament, pairing).some((entrant) => entrant.userId === userId);
}
