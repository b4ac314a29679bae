import type { Game, GameId, Level, Order, Seat } from '../../games/kit/game.ts';
import { deriveSeed, randomStream, type Seed } from '../../games/kit/random.ts';
import { findGame } from '../../games/list.ts';
import type { BotOrder } from './inputs.ts';
import { type FeatureController, isFeatures, type Match, type Player } from './match.ts';
import { duePeople, duePlayers, peopleIn } from './players.ts';

/** All that a level is told, as plain data that can cross to a worker. */
export interface Question {
  readonly game: GameId;
  readonly rulesVersion: number;
  readonly level: Level;
  readonly view: string;
  readonly seat: Seat;
  /** For this seat and turn alone. The match's own cannot be worked out from it. */
  readonly seed: Seed;
  /** The person whose share of the thinking it uses. */
  readonly askerId: string;
  readonly isHint: boolean;
}

/** Answers a question off the main thread. Rejects if that thread keeps failing. */
export type Think = (question: Question) => Promise<Order>;

/** All that a feature is told, to answer for one of its bots. */
export interface BotQuestion extends Pick<Question, 'seat' | 'seed'>, Pick<Player, 'memory'> {
  readonly controller: FeatureController;
  readonly matchId: number;
  readonly turn: number;
  readonly game: Game;
  readonly view: unknown;
  /** By seat. Empty on the first turn. */
  readonly lastOrders: readonly (Order | undefined)[];
}

export const seedFor = ({ seed, turn }: Match, seat: Seat) => deriveSeed(seed, 'bot', seat, turn);

export function questionFor(match: Match, seat: Seat, level: Level): Question {
  const { game, rules, view, players } = match;
  return {
    game,
    rulesVersion: rules.rulesVersion,
    level,
    view: rules.print(view),
    seat,
    seed: seedFor(match, seat),
    askerId: players.find(({ userId }) => userId)?.userId ?? '',
    isHint: !players[seat]?.controller,
  };
}

export function answer({ game, rulesVersion, level, view, seat, seed }: Question): Order {
  const rules = findGame(game, rulesVersion);
  return rules.chooseOrder(level, rules.parse(view), seat, randomStream(seed));
}

/**
 * Of those that the core has itself. Once no person's result can change, the rest is not worth the thinking that
 * other matches need.
 */
export function controllerOf(match: Match, { controller }: Player): Level | 'script' {
  const teamsLeft = match.players.filter(({ seat }) => match.status.playing[seat]).map(({ team }) => team);
  const matters = peopleIn(match).some(({ team, resignedTurn }) => !resignedTurn && teamsLeft.includes(team));
  const isCostly = controller === 'hard' || controller === 'expert';
  return controller && !isFeatures(controller) && (matters || !isCostly) ? controller : 'normal';
}

export function orderFrom(controller: Level | 'script', match: Match, seat: Seat): BotOrder {
  const { rules, view, orders } = match;
  if (controller !== 'script')
    return { seat, order: rules.chooseOrder(controller, view, seat, randomStream(seedFor(match, seat))) };
  return { seat, order: rules.script?.(view, seat, orders) ?? rules.safeOrder(view, seat) };
}

/**
 * The bots to ask now. Expert and features' bots are slow, and think while the people do. The others are asked last,
 * so that their orders are stored together with the one that closes the turn. On the beat, closing it asks them all.
 */
export function botsToAsk(match: Match): Player[] {
  if (match.turns === 'beat') return [];
  const isLast = duePeople(match).length === 0;
  return duePlayers(match).filter((player) => player.controller && (isLast || isSlow(match, player)));
}

export function isSlow(match: Match, player: Player): boolean {
  return isFeatures(player.controller) || controllerOf(match, player) === 'expert';
}
