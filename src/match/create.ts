import { randomBytes } from 'node:crypto';
import { shardKeyAt } from '../db/shards.ts';
import { at } from '../lib/at.ts';
import { newKey } from '../lib/key.ts';
import type { Place } from '../messages/live-message.ts';
import { aliasPhrase } from '../text/alias.ts';
import { speak } from '../text/catalogue.ts';
import { botsToAsk } from './rules/bots.ts';
import { newMatch, type Seating } from './rules/create.ts';
import { type Match, type Terms, WORLD } from './rules/match.ts';
import { rulesOf, type Store } from './store.ts';

type UsualTerm = keyof typeof USUAL_TERMS;

export interface MatchSpec extends Omit<Terms, UsualTerm>, Partial<Pick<Terms, UsualTerm>> {
  /** A position in the game's notation. Without one, it is set up from the seed. */
  readonly start?: string;
  /** On the beat, when turn 1 opens, if not at once. People may enter and order before. */
  readonly opensAt?: number;
  /** Seats in the same channel share a board. The first seat's shard runs the match. */
  readonly seats: readonly SeatSpec[];
}

export interface SeatSpec extends Seating {
  readonly place: Place;
  /** A live message that is in that place already, and becomes the match's board. */
  readonly inheritedBoardId?: number;
}

const USUAL_TERMS = {
  variant: null,
  level: 'normal',
  pace: 'live',
  turns: 'timedInCompany',
  openSeats: null,
  noShow: 'callOff',
  isPractice: false,
} as const;

/** People know each other only within one server, or one conversation outside any. */
function areStrangers(places: readonly Place[]): boolean {
  return new Set(places.map(({ serverId, channelId }) => serverId ?? channelId)).size > 1;
}

export function ladderBetween(places: readonly Place[]): string {
  return areStrangers(places) ? WORLD : (at(places, 0).serverId ?? WORLD);
}

/**
 * Makes a match, and starts it if no seat waits for anyone. Each place gets a public board, unless it is for
 * practice. Checks no limit. Needs a transaction.
 */
export function createMatch(store: Store, { seats, ...given }: MatchSpec): Match {
  const terms = { ...USUAL_TERMS, ...given };
  const id = store.matches.nextId();
  const hidesNames = areStrangers(seats.map(({ place }) => place));
  const boardIds = new Map<string, number>();

  function boardAt(place: Place, inheritedId?: number): number {
    const boardId = boardIds.get(place.channelId) ?? inheritedId ?? store.messages.add('match', id, place).id;
    if (boardId === inheritedId) store.messages.handOver(boardId, 'match', id);
    boardIds.set(place.channelId, boardId);
    return boardId;
  }

  function seated({ place, inheritedBoardId, ...seating }: SeatSpec) {
    const { kind, userId, name } = seating;
    // A match with open seats has a board even while it has no people.
    if ((kind === 'bot' && terms.openSeats === null) || terms.isPractice) return seating;
    if (userId && (hidesNames || terms.ladderId === WORLD)) store.aliases.assign(userId);
    const alias = userId && hidesNames ? store.aliases.of(userId) : null;
    return {
      ...seating,
      ...(alias !== null && { alias, name: speak('en')(aliasPhrase(alias)), homeName: name }),
      serverId: place.serverId,
      boardId: boardAt(place, inheritedBoardId),
    };
  }

  const match = newMatch(
    {
      ...terms,
      id,
      key: newKey(),
      shardKey: shardKeyAt(at(seats, 0).place),
      rules: rulesOf(store.features, terms),
      seed: randomBytes(16).toString('hex'),
      teaches: seats.some(({ userId }) => userId && !store.history.hasPlayed(userId, terms.game)),
      seats: seats.map(seated),
    },
    Date.now(),
  );
  store.matches.add(match);
  if (!match.isPractice) store.changes.emit('milestone', id, 'opened');
  if (botsToAsk(match).length > 0) store.changes.emit('botsDue', match);
  return match;
}
