import { isRefusal, type Refusal, refuse } from '../text/refusal.ts';
import { findSeat, isCompulsory, playerOf } from './rules/players.ts';
import { hasLiveClock, isCalledBack } from './rules/time-control.ts';
import type { Store } from './store.ts';

export const OPEN_MATCHES_PER_PERSON = 5;
export const OPEN_MATCHES_PER_SERVER = 2000;

/**
 * An invitation does not count until it is accepted, so being challenged never blocks anyone. Nor does a match
 * that one is out of, has to play, or may leave freely.
 */
export function checkPersonLimit(store: Store, serverId: string | null, userId: string): Refusal | undefined {
  const open = store.matches
    .openFor(userId)
    .filter((match) => {
      const player = playerOf(match, userId);
      return (
        player?.kind === 'person' &&
        player.serverId === serverId &&
        !isCompulsory(match) &&
        match.openSeats === null
      );
    })
    .filter((match) => match.state === 'gathering' || !isRefusal(findSeat(match, userId)));
  if (open.length < OPEN_MATCHES_PER_PERSON) return undefined;
  const waiting = open.filter(({ state }) => state === 'gathering').length;
  return refuse('refusal.personLimit', { limit: OPEN_MATCHES_PER_PERSON, waiting });
}

/** Refuses a person who is playing against a live clock, in any server. An interrupted match may wait for days. */
export function checkNotOnLiveClock(store: Store, userId: string): Refusal | undefined {
  const playing = store.matches
    .openFor(userId)
    .find(
      (match) =>
        hasLiveClock(match) &&
        match.deadlineKind !== 'pause' &&
        !isCalledBack(match) &&
        !playerOf(match, userId)?.controller &&
        !isRefusal(findSeat(match, userId)),
    );
  return playing && refuse('refusal.alreadyPlaying', { id: String(playing.id) });
}

export function checkServerLimit(store: Store, serverId: string | null): Refusal | undefined {
  if (!serverId || store.matches.openIdsIn(serverId).length < OPEN_MATCHES_PER_SERVER) return undefined;
  return refuse('refusal.serverLimit', { limit: OPEN_MATCHES_PER_SERVER });
}
