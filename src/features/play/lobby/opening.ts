import type { Level } from '../../../games/kit/game.ts';
import { boardOf, takeDown } from '../../../match/boards.ts';
import { createMatch, ladderBetween, type MatchSpec, type SeatSpec } from '../../../match/create.ts';
import { checkPersonLimit, checkServerLimit } from '../../../match/limits.ts';
import type { Seating } from '../../../match/rules/create.ts';
import { isFeatures, type Match, type Pace, type Person, type Player } from '../../../match/rules/match.ts';
import { isBetweenStrangers, isSolo, playerOf } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import { submit } from '../../../match/submit.ts';
import type { Place } from '../../../messages/live-message.ts';
import { isRefusal, type Refusal, refuse } from '../../../text/refusal.ts';
import { type Lineup, planSeats } from '../rules/seating.ts';
import type { Offer } from './duplicates.ts';

export interface MatchRequest extends Lineup {
  readonly level?: Level;
  readonly pace?: Pace;
  /** A feature's, in place of the level. */
  readonly bot?: Pick<Seating, 'controller' | 'name'>;
}

/** What a request asks for, with the server's defaults filled in. */
export function offerOf(store: Store, { serverId }: Place, request: MatchRequest): Offer | Refusal {
  const seats = planSeats(request);
  return isRefusal(seats)
    ? seats
    : { game: request.game, pace: request.pace ?? store.servers.get(serverId).pace, seats };
}

/** Opens a lobby or a challenge; or, against bots alone, starts the match. */
export function openMatch(store: Store, place: Place, request: MatchRequest): Match | Refusal {
  const terms = offerOf(store, place, request);
  if (isRefusal(terms)) return terms;
  const { game, pace } = terms;
  const seats = terms.seats.map((seat) => (seat.kind === 'bot' ? { ...seat, ...request.bot } : seat));
  const level = request.level ?? (store.history.hasPlayed(request.host.id, game) ? 'normal' : 'easy');
  return store.transaction(() =>
    openAt(store, place, request.host, { game, level, pace, origin: 'command' }, seats),
  );
}

/** A lobby of one's own, on the same terms as another. */
export function openLobbyLike(
  store: Store,
  place: Place,
  { game, level, pace, players }: Match,
  host: Person,
): Match | Refusal {
  const seats = players.map(({ seat, team, kind }): Seating => {
    if (seat === 0) return { team, kind: 'person', userId: host.id, name: host.name };
    return { team, kind: kind === 'bot' ? 'bot' : 'empty', userId: null, name: null };
  });
  return store.transaction(() => openAt(store, place, host, { game, level, pace, origin: 'command' }, seats));
}

/** The same game and players again, with everyone but the one who asks invited, each where they played from. */
export function openRematch(store: Store, place: Place, last: Match, host: Person): Match | Refusal {
  const own = playerOf(last, host.id);
  if (!own) return refuse('refusal.notPlaying');
  // One offer is all that a stranger has to turn down.
  if (isBetweenStrangers(last) && last.rematchId !== null) return refuse('queue.noRematch');
  const seats: SeatSpec[] = [];
  for (const player of last.players) {
    const { team, kind, userId, boardId } = player;
    const controller = isFeatures(player.controller) ? player.controller : null;
    const isBeside = boardId === own.boardId && own.serverId === place.serverId;
    const from = player === own || kind === 'bot' || isBeside ? place : placeToInvite(store, player, place);
    if (!from) return refuse('queue.noRematch');
    const name = player === own ? host.name : (player.homeName ?? player.name);
    const other = userId ? 'invited' : kind === 'bot' ? 'bot' : 'empty';
    seats.push({ team, kind: player === own ? 'person' : other, userId, name, controller, place: from });
  }
  const { game, level, pace } = last;
  return store.transaction(() => {
    const rematch = openAt(store, place, host, { game, level, pace, origin: 'rematch' }, seats);
    if (!isRefusal(rematch)) submit(store, last.id, { kind: 'rematch', rematchId: rematch.id });
    return rematch;
  });
}

/** Where someone played from, if an invitation from this place can still reach them there. */
function placeToInvite(store: Store, player: Player, from: Place): Place | undefined {
  const board = boardOf(store, player);
  if (!board || board.lost || !player.userId || store.servers.hasRemovedBot(board.serverId)) return undefined;
  const isShared = [from, board].every(
    ({ serverId }) =>
      !serverId || !store.features.some((feature) => feature.keepsToItself?.(store, serverId)),
  );
  return isShared || board.serverId === from.serverId ? board : undefined;
}

/** The rematch that has been offered already, while it is open. */
export function pendingRematch(store: Store, last: Match): Match | undefined {
  const rematch = last.rematchId === null ? undefined : store.matches.find(last.rematchId);
  return rematch?.endedAt ? undefined : rematch;
}

/** A match that is played from the host's place, but for seats that name another. */
function openAt(
  store: Store,
  place: Place,
  host: Person,
  terms: Pick<MatchSpec, 'game' | 'level' | 'pace' | 'origin'>,
  seatings: readonly Seating[],
): Match | Refusal {
  const { serverId } = place;
  const seats = seatings.map((seating) => ({ place, ...seating }));
  const overLimit = checkPersonLimit(store, serverId, host.id) ?? checkServerLimit(store, serverId);
  if (overLimit) return overLimit;
  if (seats.filter(({ kind }) => kind !== 'bot').length === 1) foldSoloResults(store, place, host.id);
  return createMatch(store, {
    ...terms,
    ladderId: ladderBetween(seats.map((seat) => seat.place)),
    seats,
  });
}

/** How far back in a channel we look for a person's earlier results. */
const BOARDS_TO_TIDY = 20;

/**
 * Keeps one person's matches against bots from filling a shared channel: their last result there shrinks to a
 * line, and the one before it is deleted.
 */
function foldSoloResults(store: Store, { serverId, channelId }: Place, userId: string): void {
  if (!serverId) return;
  for (const board of store.messages.latestIn(serverId, channelId, BOARDS_TO_TIDY)) {
    const isPublicBoard = board.kind === 'match' && !board.userId && !board.lost;
    const match = isPublicBoard ? store.matches.find(board.subjectId) : undefined;
    if (!match?.endedAt || !isSolo(match) || !playerOf(match, userId)) continue;
    if (board.folded) takeDown(store, board);
    else store.messages.fold(board.id);
  }
}
