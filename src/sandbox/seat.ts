import type { Game, Order, Seat } from '../games/kit/game.ts';
import { deriveSeed, type Seed } from '../games/kit/random.ts';
import { turnFor } from '../kit/turn.ts';
import { FAULTS_THAT_LOSE } from '../match/rules/match.ts';
import type { Fault } from './protocol.ts';
import type { Priority, Sandbox } from './sandbox.ts';

export interface Situation {
  readonly game: Game;
  readonly view: unknown;
  readonly seat: Seat;
  readonly lastOrders: readonly (Order | undefined)[];
}

export interface BotReply {
  /** After a fault, the safe one. */
  readonly order: Order;
  readonly log: string;
  readonly fault?: Fault;
  /** This fault was one too many: the seat resigns, and its order is not played. */
  readonly hasLost: boolean;
}

/** A bot in one seat of one match. This keeps its memory and counts its faults. */
export function sitBot(sandbox: Sandbox, source: string, matchSeed: Seed, priority?: Priority) {
  let memory: string | undefined;
  let faults = 0;
  return async ({ game, view, seat, lastOrders }: Situation): Promise<BotReply> => {
    const turn = turnFor(game, view, seat, lastOrders);
    const seed = deriveSeed(matchSeed, 'bot', seat, turn.turn);
    const result = await sandbox.run({ source, turn, seed, memory, priority });
    const { order = game.safeOrder(view, seat), log, fault } = result;
    memory = result.memory;
    if (fault) faults++;
    return { order, log, ...(fault && { fault }), hasLost: faults >= FAULTS_THAT_LOSE };
  };
}
