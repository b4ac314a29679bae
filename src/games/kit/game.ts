import type { Painter } from '../../drawing/painter.ts';
import type { Phrase } from '../../text/phrase.ts';
import type { Random, Seed } from './random.ts';

/** The games that are offered and rated. Party is played only through its own command. */
export const GAME_IDS = ['bomber', 'classic', 'bubbles', 'tanks'] as const;
export const ALL_GAME_IDS = [...GAME_IDS, 'party'] as const;
export type GameId = (typeof ALL_GAME_IDS)[number];

export const LEVELS = ['easy', 'normal', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** A player's index in a match, from 0. */
export type Seat = number;

/** An order in its game's own short notation, such as `bomb up left`. `readOrder` reads it back unchanged. */
export type Order = string;

/** A game under one version of its rules. Everything here is pure, and no method changes a position that it is given. */
export interface Game<Position = unknown, Event = unknown>
  extends Rules<Position, Event>,
    Orders<Position>,
    Words<Position, Event>,
    Bots<Position>,
    Contact<Position, Event> {
  readonly id: GameId;
  /** A released version never changes its results; new rules get a new one. */
  readonly rulesVersion: number;
  /** How many may play, ascending. */
  readonly seatCounts: readonly number[];
  /** Whether four may play two against two. */
  readonly hasTeams: boolean;
  /** It is not imported outright because it brings in canvas, which worker threads and the arena must not load. */
  loadPainter(): Promise<Painter<Position, Event>>;
}

export interface Rules<Position, Event> {
  /** `teams[seat]` is that seat's team: `[0, 1]` for a duel, `[0, 1, 0, 1]` for two against two. */
  setUp(seed: Seed, teams: readonly number[]): Position;
  /** Plays one turn. Each seat still playing has a legal order; the others have none. */
  step(position: Position, orders: readonly (Order | undefined)[], seed: Seed): Step<Position, Event>;
  /** Takes a seat out at once, between turns. Several resignations give the same position in any order. */
  resign(position: Position, seat: Seat): Position;
  /**
   * In a game with open seats: puts the next seat, or one that resigned, on the board at once. Orders already given
   * stay legal. There a resignation is only stepping out, and ends nothing.
   */
  enter?(position: Position, seat: Seat, seed: Seed): Position;
  /** The events that led to `from`, on the field as entries have grown it since. */
  carryEvents?(events: readonly Event[], from: Position, to: Position): readonly Event[];
  /** The position less what is hidden from the players. Bots, words, pads and pictures get only this. */
  view(position: Position): Position;
  status(position: Position): Status;
  /** The whole position as text: what is stored, and what tests and bug reports draw. */
  print(position: Position): string;
  parse(text: string): Position;
}

export interface Step<Position, Event> {
  readonly position: Position;
  readonly events: readonly Event[];
}

export interface Status {
  /** The turn that awaits orders, from 1. Once the match is over, one past the last turn played. */
  readonly turn: number;
  /** The turn after which the match ends at the latest, as things stand. */
  readonly lastTurn: number;
  /** By seat: neither knocked out nor resigned. */
  readonly playing: readonly boolean[];
  readonly scores: readonly number[];
  /** By seat, where seats are open: a colour and shape, from 0 to 25, that no two who are playing share. */
  readonly looks?: readonly number[];
  readonly outcome?: Outcome;
}

export interface Outcome {
  /** By seat, 1 for the best. Team-mates and those who draw share a rank. */
  readonly ranks: readonly number[];
  readonly reason: 'knockout' | 'lead' | 'points' | 'tiebreak' | 'resignation' | 'draw';
}

export interface Orders<Position> {
  /** Every order that the seat may give, in a fixed order. */
  legalOrders(view: Position, seat: Seat): Order[];
  /** Reads what a player typed as one of their legal orders, or says why it is none. */
  readOrder(view: Position, seat: Seat, input: string): { order: Order } | OrderRefusal;
  /**
   * The order that a pad's key gives the seat, by the key's `input`, or why it gives none. A pad that others share
   * cannot show what the seat has `armed`, so a plain move takes that action.
   */
  readKey(view: Position, seat: Seat, input: string, armed?: string): { order: Order } | OrderRefusal;
  /** Whether the order is sure to cost its player dearly, whatever they do afterwards. */
  isDeadly(view: Position, seat: Seat, order: Order): boolean;
  /** What a missed turn plays: harmless, and out of danger if there is a way. */
  safeOrder(view: Position, seat: Seat): Order;
  /**
   * The buttons, in at most four rows of at most four. With no seat the pad is neutral: it serves everyone
   * and marks nothing. `armed` is the action of an `arm` key that was tapped.
   */
  pad(view: Position, seat?: Seat, armed?: string): PadKey[][];
}

export interface OrderRefusal {
  readonly refusal: Phrase;
  /** One to three legal orders that may have been meant, likeliest first. */
  readonly readings?: Order[];
}

export type PadKey =
  /**
   * `input` names the key in its button's id: unique in a pad, at most 40 characters, and never changed once
   * released. `order` is what it gives the seat, unless it is blocked or the pad is neutral.
   */
  | {
      kind: 'order';
      emoji: string;
      input: string;
      order?: Order;
      look: 'plain' | 'armed' | 'deadly' | 'blocked';
    }
  /** Redraws the pad with `action` armed; or, if it is armed already, with nothing armed. */
  | { kind: 'arm'; emoji: string; action: string; look: 'plain' | 'armed' | 'blocked' }
  | { kind: 'menu' }
  | { kind: 'help' };

export interface Words<Position, Event> {
  readonly name: Phrase;
  /** The game in one line, for a person's first match. */
  readonly pitch: Phrase;
  /** The few lines beside the help picture, with examples of typed orders. Those in small print get a second page. */
  readonly help: Phrase;
  /** What follows a player's name and score above the board: "💣 2/2 · reach 3". */
  describeSeat(view: Position, seat: Seat): Phrase;
  /** The order as one types it in the reader's language, which `readOrder` reads back. */
  spellOrder(order: Order): Phrase;
  /** A receipt: "💣 at C3, run to C5". */
  describeOrder(view: Position, seat: Seat, order: Order): Phrase;
  /** What is worth telling of a turn, most important first, a short sentence each. */
  describeEvents(events: readonly Event[]): Phrase[];
  /** If a tie-break has decided the match, what it went by: "more hearts left". */
  describeTiebreak?(view: Position): Phrase | undefined;
  /**
   * The board in words, a line each. For a seat: enough to win with and no picture, with the orders to
   * type. With none: a summary for the picture's alt text.
   */
  describeBoard(view: Position, seat?: Seat): Phrase[];
  /** Why an order is a good one: "B3 is hit next turn; C2 is safe and reaches two crates". */
  explainOrder(view: Position, seat: Seat, order: Order): Phrase;
}

export interface Bots<Position> {
  /** Worked out from how the levels fare against each other, as docs/developers/bots.md says. */
  readonly botRatings: Readonly<Record<Level, number>>;
  /** Follows from its arguments alone. `nodes` replaces Expert's full budget. */
  chooseOrder(level: Level, view: Position, seat: Seat, random: Random, nodes?: number): Order;
  /** What was clearly better than the seat's order, given everyone's orders that turn; nothing if it was fine. */
  critique(view: Position, seat: Seat, orders: readonly (Order | undefined)[]): Critique | undefined;
}

/** How players clash: what the arena measures a game's liveliness by, and what a match's story is told from. */
export interface Contact<Position, Event> {
  /** The names of the tiles on which the two nearest enemies stand, and the rows plus columns between them. */
  nearestEnemies(position: Position): { tiles: string[]; apart: number };
  /** How many players an enemy's blast or shell hit, trapped or knocked out in the turn that led to `position`. */
  countHits(position: Position, events: readonly Event[]): number;
  /** Everyone who was hit, trapped or knocked out in a turn, once each. */
  hitsIn(events: readonly Event[]): Hit[];
}

export interface Hit {
  readonly seat: Seat;
  readonly kind: 'hit' | 'trap' | 'knockout';
  /** Who did it, the victim apart. */
  readonly by: readonly Seat[];
}

export interface Critique {
  readonly better: Order;
  /** A clause with no full stop, as is `explainOrder`'s. It claims a forced loss or win only where a search has proved it. */
  readonly reason: Phrase;
  /** Roughly the points thrown away; 100 or more for the match itself. */
  readonly cost: number;
  /** Set if the order got its player hit, then or for certain later. A `guess` was a fair risk that went wrong. */
  readonly hitThrough?: 'mistake' | 'guess';
}
