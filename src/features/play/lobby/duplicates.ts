// What friends expect when they ask for a match that is already on offer.

import type { Seating } from '../../../match/rules/create.ts';
import type { Match } from '../../../match/rules/match.ts';
import { isBetweenStrangers, isChallenge, peopleIn, playerOf } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';

/** What makes two requests the same. */
export interface Offer extends Pick<Match, 'game' | 'pace'> {
  readonly seats: readonly Seating[];
}

/** The same game and clock, with as many people and bots in teams of the same shape. */
export function hasTerms(match: Match, { game, pace, seats }: Offer): boolean {
  const shapeOf = (players: readonly Seating[]) =>
    players.map(({ team, kind }) => `${team} ${kind === 'bot'}`).join();
  return match.game === game && match.pace === pace && shapeOf(match.players) === shapeOf(seats);
}

/** The unanswered challenge between two people in a server, whichever of them sent it. Not one that they know by aliases. */
export function challengeBetween(
  store: Store,
  serverId: string | null,
  userId: string,
  otherId: string,
): Match | undefined {
  return store.matches
    .openFor(userId)
    .find(
      (match) =>
        isChallenge(match) &&
        !isBetweenStrangers(match) &&
        peopleIn(match).length === 2 &&
        playerOf(match, otherId)?.serverId === serverId,
    );
}

/** The lobbies in a server that are open on these terms, oldest first. */
export function lobbiesOn(store: Store, serverId: string, terms: Offer): Match[] {
  return store.matches
    .findAll(store.matches.lobbyIdsIn(serverId))
    .filter((match) => !isChallenge(match) && hasTerms(match, terms));
}
