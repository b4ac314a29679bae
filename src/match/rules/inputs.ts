import type { Level, Order, Seat } from '../../games/kit/game.ts';
import type { CallOffReason, Person, Player } from './match.ts';

/** All that can happen to a match. What the rules need to know of the world comes with it. */
export interface Inputs {
  /** Accepts an invitation, or takes an empty or open seat. `busy` are those who are under a live clock in another match. */
  join: { person: Person; isNewcomer: boolean; busy: readonly string[] };
  /** Leaves a lobby, declines or withdraws a challenge, or steps out of an open seat. */
  leave: { userId: string };
  /** Starts a lobby with bots in its empty seats. */
  start: { userId: string; busy: readonly string[] };
  /** Where seats are open. It is of the match's level, unless it names another. */
  addBot: { level?: Level };
  removeBot: { seat: Seat };
  order: { userId: string; turn: number; order: Order };
  /** An empty action disarms. */
  arm: { userId: string; turn: number; action: string };
  botOrders: { turn: number; orders: readonly BotOrder[] };
  botReply: { turn: number; seat: Seat; reply: BotReply };
  hint: { turn: number };
  resign: { userId: string };
  /** `cutOff` are the seats whose boards are out of reach through something done on their own side. */
  deadline: { cutOff: readonly Seat[] };
  /** Someone whose order is missing was turned away, so the turn must not run out yet. */
  extend: object;
  /** The bot has been away since this time. */
  absence: { since: number };
  /** Its players have been kept waiting for this long before it opened, and may have left. */
  callBack: { waited: number };
  /** One of the boards that it is played from has been shown, blocked or lost. These are all of them. */
  boards: { boards: readonly BoardState[]; cutOff?: readonly Seat[] };
  callOff: { reason: CallOffReason };
  /** Notes what a finished match did to one person's rating. */
  rate: Pick<Player, 'seat' | 'ratingBefore' | 'ratingAfter'>;
  /** Makes a finished match unrated. */
  void: object;
  rematch: { rematchId: number };
}

export type Input<Kind extends keyof Inputs = keyof Inputs> = {
  [Each in Kind]: { kind: Each } & Inputs[Each];
}[Kind];

export interface BotOrder {
  readonly seat: Seat;
  readonly order: Order;
  /** Whether Hard gave it, because Expert's worker kept failing. */
  readonly isStandIn?: boolean;
}

/** What came of asking a feature's bot for its order. */
export type BotReply = { readonly order: Order; readonly memory: string } | 'fault' | 'gone';

export interface BoardState {
  readonly shownTurn: number | null;
  readonly isBlocked: boolean;
  readonly isLost: boolean;
}

export type OrderSource = 'person' | 'bot' | 'clock';

export interface LoggedOrder {
  readonly turn: number;
  readonly seat: Seat;
  readonly order: Order;
  readonly source: OrderSource;
}

export interface SeatChange {
  readonly kind: 'entered' | 'left';
  readonly turn: number;
  readonly seat: Seat;
}

/** What an input has led to, beyond the match itself. */
export type MatchEvent =
  | ({ kind: 'ordered' } & LoggedOrder)
  | { kind: 'orderWithdrawn'; turn: number; seat: Seat }
  | SeatChange
  /** A turn on the beat has been played. */
  | { kind: 'beat' }
  /** With `secretOf`, only that person's own boards show it. */
  | { kind: 'changed'; change: 'words' | 'picture'; secretOf?: string }
  /** The clock waits until the boards have been shown again, with the new deadline on them. */
  | { kind: 'clockStopped' }
  /** The same, and the boards ping those whose order is due. */
  | { kind: 'calledBack' }
  | { kind: 'paused' | 'ended' | 'voided' };
