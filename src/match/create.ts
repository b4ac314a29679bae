import { randomBytes } from 'node:crypto';
import { at } from '../lib/at.ts';
import { findGame } from '../games/list.ts';
import type { Place } from '../messages/live-message.ts';
import { type Match, type Player, WORLD } from './rules/match.ts';
import { shardKeyAt } from '../db/shards.ts';
import type { Store } from './store.ts';
import { aliasPhrase } from '../text/alias.ts';
import { speak } from '../text/catalogue.ts';
import { startIfReady } from './rules/lobby.ts';
import type { Seating } from '../features/play/lobby/seating.ts';
import { NO_CLOCK } from './rules/time-control.ts';

export interface MatchSpec extends Pick<Match, 'game' | 'level' | 'pace' | 'ladderId' | 'origin' | 'noShow'> {
  /** Seats in the same channel share a board. The first seat's shard runs the match. */
  readonly seats: readonly SeatSpec[];
}

export interface SeatSpec extends Seating {
  readonly place: Place;
  /** A board that is in that place already, and becomes the match's. */
  readonly inheritedBoardId?: number;
}

/** People know each other only within one server, or one conversation outside any. */
function areStrangers(places: readonly Place[]): boolean {
  return new Set(places.map(({ serverId, channelId }) => serverId ?? channelId)).size > 1;
}

export function ladderBetween(places: readonly Place[]): string {
  return areStrangers(places) ? WORLD : (at(places, 0).serverId ?? WORLD);
}

const UNPLAYED = {
  armed: null,
  missedTurns: 0,
  resignedTurn: null,
  verdict: null,
  rank: null,
  ratingBefore: null,
  ratingAfter: null,
};

/** Makes a match and its boards, and starts it if no seat waits for anyone. Checks no limit. Needs a transaction. */
export function createMatch(store: Store, { seats, ...terms }: MatchSpec): Match {
  const game = findGame(terms.game);
  const seed = randomBytes(16).toString('hex');
  const teams = seats.map(({ team }) => team);
  const position = game.print(game.setUp(seed, teams));
  const match = {
    ...terms,
    ...NO_CLOCK,
    shardKey: shardKeyAt(at(seats, 0).place),
    rulesVersion: game.rulesVersion,
    seed,
    createdAt: Date.now(),
    hostSeat: seats.findIndex(({ kind }) => kind === 'person'),
    teaches: false,
    state: 'gathering' as const,
    callOffReason: null,
    turn: 1,
    startPosition: position,
    position,
    previousPosition: null,
    rated: true,
    hadStandIn: false,
    hinted: false,
    awaitsBots: false,
    rematchId: null,
    endedAt: null,
  };
  const id = store.matches.add(match);
  store.changes.emit('milestone', id, 'opened');

  const boardIds = new Map<string, number>();
  function boardAt(place: Place, inheritedId?: number): number {
    const boardId = boardIds.get(place.channelId) ?? inheritedId ?? store.messages.add('match', id, place).id;
    if (boardId === inheritedId) store.messages.handOver(boardId, 'match', id);
    boardIds.set(place.channelId, boardId);
    return boardId;
  }

  const hidesNames = areStrangers(seats.map(({ place }) => place));
  const players = seats.map(({ place, inheritedBoardId, ...seating }, seat): Player => {
    const from = seating.kind === 'bot' ? undefined : place;
    const { userId } = seating;
    if (userId && (hidesNames || terms.ladderId === WORLD)) store.aliases.assign(userId);
    const alias = userId && hidesNames ? store.aliases.of(userId) : null;
    return {
      ...seating,
      ...UNPLAYED,
      ...(alias !== null
        ? { name: speak('en')(aliasPhrase(alias)), homeName: seating.name }
        : { homeName: null }),
      alias,
      seat,
      serverId: from?.serverId ?? null,
      boardId: from ? boardAt(from, inheritedBoardId) : null,
    };
  });
  return startIfReady(store, { ...match, id, players });
}
