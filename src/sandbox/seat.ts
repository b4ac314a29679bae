import type { Order } from '../games/kit/game.ts';
import { deriveSeed, type Seed } from '../games/kit/random.ts';
import type { Situation } from '../games/play-out.ts';
import { turnFor } from '../kit/turn.ts';
import { FAULTS_THAT_LOSE } from '../match/rules/match.ts';
import type { Fault } from './protocol.ts';
import type { Priority, Sandbox } from './sandbox.ts';

export interface BotReply {
  /** After a fault, the safe one. After one fault too many, none: the seat resigns. */
  readonly order?: Order;
  readonly log: string;
  readonly fault?: Fault;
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
    return { order: faults < FAULTS_THAT_LOSE ? order : undefined, log, fault };
  };
}
