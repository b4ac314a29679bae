import type { Game, Order } from '../games/game.ts';
import { findGame } from '../games/list.ts';
import type { Match, Player } from './rules/match.ts';
import type { Store } from './store.ts';
import { type ReadPosition, readPosition } from './positions.ts';

/** A stored match with its rules, its position and the orders given so far this turn. */
export interface LoadedMatch extends ReadPosition {
  readonly match: Match;
  readonly game: Game;
  readonly orders: readonly (Order | undefined)[];
}

export function loadMatch(store: Store, match: Match): LoadedMatch {
  const game = findGame(match.game, match.rulesVersion);
  return { match, game, ...readPosition(game, match.position), orders: store.orders.of(match) };
}

/** Those whose order the turn still waits for. */
export function duePlayers({ match, status, orders }: LoadedMatch): Player[] {
  if (match.state !== 'running') return [];
  return match.players.filter(({ seat }) => status.playing[seat] && orders[seat] === undefined);
}

export function duePeople(loaded: LoadedMatch): Player[] {
  return duePlayers(loaded).filter(({ kind }) => kind === 'person');
}

/** Whether only bots are left to play it out. */
export function isUnattended({ match, status }: Pick<LoadedMatch, 'match' | 'status'>): boolean {
  return !match.players.some(({ kind, seat }) => kind === 'person' && status.playing[seat]);
}

/** What happened in the last turn played. */
export function lastEvents(store: Store, { match, game }: LoadedMatch): readonly unknown[] {
  if (match.previousPosition === null) return [];
  const { position } = readPosition(game, match.previousPosition);
  return game.step(position, store.orders.of(match, match.turn - 1), match.seed).events;
}
