import { at } from '../../../../lib/at.ts';
import type { Order, Seat } from '../../../kit/game.ts';
import { contact } from '../../rules/contact.ts';
import { advance } from '../../rules/engine.ts';
import { legalCodes } from '../../rules/legal.ts';
import { isOver, outcomeOf } from '../../rules/outcome.ts';
import { isDoomed } from '../../safety/safety.ts';
import type { Event } from '../../state/events.ts';
import { type OrderCode, parseOrder, STAY } from '../../state/order-code.ts';
import { isPlaying, type Position, playerAt } from '../../state/position.ts';
import { Lookahead } from '../search/lookahead.ts';
import { advantage, VICTORY } from '../search/worth.ts';

/** What a turn does to a player, then or for certain later: nothing, a hit or a trapping, or the end of their match. */
export type Harm = typeof UNHURT | typeof HURT | typeof OUT;
export const UNHURT = 0;
export const HURT = 1;
export const OUT = 2;

/** In points, by harm. */
const HARM_COSTS = [0, 3, VICTORY / 2];

/** One way that a turn could have gone, from one seat's side. */
export class Result {
  readonly position: Position;
  readonly events: Event[] = [];
  private readonly harms: Harm[] = [];

  constructor(
    private readonly view: Position,
    private readonly seat: Seat,
    orders: readonly OrderCode[],
  ) {
    this.position = advance(view, orders, undefined, this.events);
  }

  harmTo(seat: Seat): Harm {
    this.harms[seat] ??= this.findHarm(seat);
    return at(this.harms, seat);
  }

  get isWon(): boolean {
    const outcome = isOver(this.position) ? outcomeOf(this.position) : undefined;
    return outcome?.ranks[this.seat] === 1 && outcome.reason !== 'draw';
  }

  /** The seat's team's points less all others'. */
  get lead(): number {
    return this.forTeam((seat) => playerAt(this.position, seat).score);
  }

  /** The lead and the harm done, which are certain, with nothing for the position. */
  get balance(): number {
    if (!isOver(this.position)) return this.lead - this.forTeam((seat) => at(HARM_COSTS, this.harmTo(seat)));
    const { ranks } = outcomeOf(this.position);
    return this.lead - 2 * VICTORY * (at(ranks, this.seat) - Number(this.isWon) - 1);
  }

  private forTeam(measure: (seat: Seat) => number): number {
    const { team } = playerAt(this.view, this.seat);
    return this.view.players.reduce(
      (sum, player) => sum + (player.team === team ? 1 : -1) * measure(player.seat),
      0,
    );
  }

  private findHarm(seat: Seat): Harm {
    const { position } = this;
    const player = playerAt(position, seat);
    const isHit = contact.hitsIn(this.events).some((hit) => hit.seat === seat);
    if (!isPlaying(player)) return isHit ? OUT : UNHURT;
    if (isOver(position)) return isHit ? HURT : UNHURT;
    // With no heart to spare, to survive is to stay unhurt.
    const bare = { ...position, players: position.players.with(seat, { ...player, hearts: 1 }) };
    if (!isDoomed(bare, seat, !player.trapped)) return isHit ? HURT : UNHURT;
    const mayBeRescued =
      position.rules.blastsTrap &&
      position.players.some((mate) => mate.seat !== seat && mate.team === player.team && isPlaying(mate));
    return !mayBeRescued && isDoomed(position, seat) ? OUT : HURT;
  }
}

/** A turn that has been played, and what else one seat could have made of it. */
export class Hindsight {
  readonly played: OrderCode;
  readonly alternatives: readonly OrderCode[];
  private readonly codes: readonly OrderCode[];
  private readonly results = new Map<string, Result>();
  private readonly look = new Lookahead();

  constructor(
    readonly view: Position,
    readonly seat: Seat,
    orders: readonly (Order | undefined)[],
  ) {
    this.codes = view.players.map((player) => parseOrder(orders[player.seat] ?? 'stay'));
    this.played = this.codes[seat] ?? STAY;
    this.alternatives = legalCodes(view, seat).filter((order) => order !== this.played);
  }

  /** Where an order would have led, given what the others did. */
  after(order: OrderCode): Result {
    return this.resultOf(this.codes.with(this.seat, order));
  }

  /** The same against each order of one other player. */
  against(order: OrderCode, other: Seat): Result[] {
    const codes = this.codes.with(this.seat, order);
    return legalCodes(this.view, other).map((reply) => this.resultOf(codes.with(other, reply)));
  }

  /** How far ahead a bot would judge the seat to be, in points. */
  worthOf({ position }: Result): number {
    return advantage(this.look, position, this.seat);
  }

  private resultOf(codes: readonly OrderCode[]): Result {
    const key = codes.join();
    const result = this.results.get(key) ?? new Result(this.view, this.seat, codes);
    this.results.set(key, result);
    return result;
  }
}
