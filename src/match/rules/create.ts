import type { Seed } from '../../games/kit/random.ts';
import { keepBeat } from './beat.ts';
import { draftOf, positionFields } from './draft.ts';
import { startIfReady } from './lobby.ts';
import { isFeatures, type Match, NO_LADDER, type Player, type Rules, type Terms, UNPLAYED } from './match.ts';
import { NO_CLOCK } from './time-control.ts';

/** A bot's controller is the match's level, unless it names another. */
export type Seating = Pick<Player, 'team' | 'kind' | 'userId' | 'name'> & Partial<Pick<Player, 'controller'>>;

export interface NewMatch extends Terms, Pick<Match, 'id' | 'key' | 'shardKey' | 'teaches'> {
  readonly rules: Rules;
  readonly seed: Seed;
  /** In the game's notation. Without one, it is set up from the seed. */
  readonly start?: string;
  readonly opensAt?: number;
  readonly seats: readonly (Seating & Partial<Pick<Player, 'homeName' | 'alias' | 'serverId' | 'boardId'>>)[];
}

/** A match before its first input. It has started, unless a seat waits for someone. */
export function newMatch({ seats, start, opensAt, ...given }: NewMatch, now: number): Match {
  const { rules, seed, level, ladderId } = given;
  const teams = seats.map(({ team }) => team);
  const match: Match = {
    ...given,
    ...NO_CLOCK,
    ...positionFields(rules, start === undefined ? rules.setUp(seed, teams) : rules.parse(start)),
    players: seats.map((seating, seat) => ({
      ...UNPLAYED,
      ...seating,
      seat,
      excusedTurn: given.turns === 'beat' ? 1 : null,
      controller: seating.kind === 'bot' ? (seating.controller ?? level) : null,
    })),
    createdAt: now,
    hostSeat: seats.findIndex(({ kind }) => kind === 'person'),
    state: 'gathering',
    callOffReason: null,
    turn: 1,
    turnOpenedAt: opensAt ?? null,
    orders: seats.map(() => undefined),
    previousPosition: null,
    lastEvents: [],
    // Nobody knows how strong a feature's bot is.
    rated: ladderId !== NO_LADDER && !seats.some(({ controller }) => isFeatures(controller)),
    hadStandIn: false,
    hinted: false,
    pausedAt: null,
    calledBackAt: null,
    timeToReturn: null,
    rematchId: null,
    endedAt: null,
  };
  const draft = draftOf(match, now);
  startIfReady(draft);
  if (match.turns === 'beat') keepBeat(draft);
  return draft.match;
}
