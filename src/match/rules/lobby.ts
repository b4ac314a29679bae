import type { Match, Player } from './match.ts';
import type { Store } from '../store.ts';
import { showChange } from '../boards.ts';
import { checkNotOnLiveClock, checkPersonLimit, hasLiveClock } from '../limits.ts';
import { isBetweenStrangers, type Person, playerOf } from './players.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { callOff } from './ending.ts';
import { resetClock } from './time-control.ts';

/** A challenge names its players; a lobby is open to all. */
export function isChallenge(match: Match): boolean {
  return match.players.some(({ kind }) => kind === 'invited');
}

/** Who may start a lobby early: whoever opened it, and once they have left, someone who was there then. */
export function hostOf({ players, hostSeat }: Match): Player | undefined {
  const people = players.filter(({ kind }) => kind === 'person');
  return people.find(({ seat }) => seat === hostSeat) ?? people[0];
}

/** Accepts an invitation, or takes an empty seat. */
export function join(store: Store, matchId: number, person: Person): Match | Refusal {
  return whileGathering(store, matchId, (match) => {
    const own = playerOf(match, person.id);
    if (own?.kind === 'person') return refuse('refusal.alreadyIn');
    const player =
      own ?? match.players.toSorted((a, b) => a.team - b.team).find(({ kind }) => kind === 'empty');
    if (!player) return refuse('refusal.notInvited');
    const overLimit = checkPersonLimit(store, player.serverId, person.id);
    if (overLimit) return overLimit;
    const isLast = match.players.every((each) => each === player || isSeated(each));
    const busy = isLast ? busyBesides(store, match, person.id) : [];
    if (busy.length > 0 && own) return refuse('queue.otherIsPlaying');

    const name = player.homeName === null ? person.name : player.name;
    Object.assign(player, { kind: 'person', userId: person.id, name });
    unseat(match, busy);
    return startIfReady(store, match);
  });
}

/** Leaves a lobby, or declines or withdraws a challenge. */
export function leave(store: Store, matchId: number, userId: string): Match | Refusal {
  return whileGathering(store, matchId, (match) => {
    const player = playerOf(match, userId);
    if (!player) return refuse('refusal.notPlaying');
    const isLast = !match.players.some((other) => other !== player && other.kind === 'person');
    if (isChallenge(match) || isLast) {
      callOff(store, match, player.kind === 'invited' ? 'declined' : 'withdrawn');
      return match;
    }
    unseat(match, [player]);
    return startIfReady(store, match);
  });
}

/** Starts a lobby with bots in its empty seats. */
export function startEarly(store: Store, matchId: number, userId: string): Match | Refusal {
  return whileGathering(store, matchId, (match) => {
    if (hostOf(match)?.userId !== userId) return refuse('refusal.notHost');
    unseat(match, busyBesides(store, match, userId));
    for (const player of match.players) if (player.kind === 'empty') player.kind = 'bot';
    return startIfReady(store, match);
  });
}

const isSeated = ({ kind }: Player) => kind === 'person' || kind === 'bot';

/**
 * Those whom starting the match now would put under a second live clock. Whoever starts it agrees to that, except
 * among strangers: there, being refused only while playing one member would show who the stranger is.
 */
function busyBesides(store: Store, match: Match, starterId: string): Player[] {
  if (!hasLiveClock(match)) return [];
  const agreed = isBetweenStrangers(match) ? undefined : starterId;
  return match.players.filter(
    ({ userId }) => userId && userId !== agreed && checkNotOnLiveClock(store, userId),
  );
}

function unseat(match: Match, leavers: readonly Player[]): void {
  for (const player of leavers) Object.assign(player, { kind: 'empty', userId: null, name: null });
  match.hostSeat = hostOf(match)?.seat ?? match.hostSeat;
}

/** Saves a gathering match, and starts it if no seat is waiting for anyone. Needs a transaction. */
export function startIfReady(store: Store, match: Match): Match {
  if (match.players.every(isSeated)) {
    match.state = 'running';
    resetClock(match);
    match.awaitsBots = match.players.some(({ kind }) => kind === 'bot');
    match.teaches = match.players.some(
      ({ userId }) => userId && !store.history.hasPlayed(userId, match.game),
    );
  }
  store.matches.save(match);
  showChange(store, match.id, 'picture');
  return match;
}

function whileGathering(
  store: Store,
  matchId: number,
  change: (match: Match) => Match | Refusal,
): Match | Refusal {
  return store.transaction(() => {
    const match = store.matches.get(matchId);
    if (match.state === 'gathering') return change(match);
    return refuse(match.state === 'running' ? 'refusal.alreadyStarted' : 'refusal.over');
  });
}
