import { randomBytes } from 'node:crypto';
import { LEVELS, type Level } from '../games/game.ts';
import { findGame } from '../games/list.ts';
import type { Match, Pace } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { checkPersonLimit, checkServerLimit } from './limits.ts';
import { startIfReady } from './lobby.ts';
import { isSolo, type Person, peopleIn, playerOf } from './players.ts';
import { isRefusal, type Refusal, refuse } from './refusal.ts';
import { type Company, planSeats, type Seating } from './seating.ts';

/** Where a match is asked for. */
export interface Venue {
  readonly serverId: string;
  readonly locale: string;
  readonly channelId: string;
  readonly allowsThreads: boolean;
}

export interface MatchRequest extends Company {
  readonly level?: Level;
  readonly pace?: Pace;
}

/** Opens a lobby or a challenge; or, against bots alone, starts the match. */
export function openMatch(store: Store, venue: Venue, request: MatchRequest): Match | Refusal {
  const seats = planSeats(request);
  if (isRefusal(seats)) return seats;
  const level = request.level ?? (store.history.hasPlayed(request.host.id) ? 'normal' : 'easy');
  const pace = request.pace ?? store.servers.get(venue.serverId).pace;
  return store.transaction(() =>
    create(store, venue, request.host, { game: request.game, level, pace }, seats),
  );
}

/** The same game and company again, with everyone but the one who asks invited. */
export function openRematch(store: Store, venue: Venue, last: Match, host: Person): Match | Refusal {
  if (!playerOf(last, host.id)) return refuse('refusal.notPlaying');
  const seats = last.players.map(({ team, kind, userId, name }): Seating => {
    if (userId === host.id) return { team, kind: 'person', userId, name: host.name };
    if (userId) return { team, kind: 'invited', userId, name };
    return { team, kind: kind === 'bot' ? 'bot' : 'empty', userId, name };
  });
  return store.transaction(() => {
    const rematch = create(store, venue, host, last, seats);
    if (!isRefusal(rematch)) store.matches.save({ ...store.matches.get(last.id), rematchId: rematch.id });
    return rematch;
  });
}

/** The next level up, for someone who has just beaten this one alone. */
export function levelEarned(match: Match): Level | undefined {
  const hasWon = isSolo(match) && peopleIn(match)[0]?.verdict === 'won';
  return hasWon ? LEVELS[LEVELS.indexOf(match.level) + 1] : undefined;
}

/** The rematch that has been offered already, while it is open. */
export function pendingRematch(store: Store, last: Match): Match | undefined {
  const rematch = last.rematchId === null ? undefined : store.matches.find(last.rematchId);
  return rematch?.endedAt ? undefined : rematch;
}

function create(
  store: Store,
  { serverId, channelId, locale, allowsThreads }: Venue,
  host: Person,
  { game: gameId, level, pace }: Pick<Match, 'game' | 'level' | 'pace'>,
  seats: readonly Seating[],
): Match | Refusal {
  const overLimit = checkPersonLimit(store, serverId, host.id) ?? checkServerLimit(store, serverId);
  if (overLimit) return overLimit;

  const game = findGame(gameId);
  const seed = randomBytes(16).toString('hex');
  const teams = seats.map(({ team }) => team);
  store.servers.update(serverId, { locale });
  const match = store.matches.add({
    serverId,
    channelId,
    game: gameId,
    rulesVersion: game.rulesVersion,
    seed,
    level,
    pace,
    createdAt: Date.now(),
    players: seats.map((seating, seat) => ({ ...seating, ...UNPLAYED, seat })),
    teaches: false,
    state: 'gathering',
    callOffReason: null,
    turn: 1,
    position: game.print(game.setUp(seed, teams)),
    previousPosition: null,
    deadline: null,
    rated: true,
    awaitsBots: false,
    rematchId: null,
    endedAt: null,
  });
  store.boards.add(match.id, channelId, allowsThreads && store.servers.get(serverId).threads);
  startIfReady(store, match);
  return match;
}

const UNPLAYED = {
  missedTurns: 0,
  resignedTurn: null,
  verdict: null,
  rank: null,
  ratingBefore: null,
  ratingAfter: null,
};
