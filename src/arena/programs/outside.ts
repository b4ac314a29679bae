import type { Order } from '../../games/kit/game.ts';
import type { Entrant, Turn } from '../bots/entrant.ts';
import { Forfeit, startProgram } from './program.ts';

/** How a program is spoken to. Each match starts a conversation of its own, which may remember earlier turns. */
export type Protocol = () => Conversation;

export interface Conversation {
  /** The turn as the program is to read it, ending in a newline. */
  question(turn: Turn): string;
  /** The program's line as a legal order. Throws `Forfeit` if it is none. */
  readAnswer(turn: Turn, line: string): Order;
}

export interface OutsideOptions {
  readonly protocol: Protocol;
  /** Milliseconds for each answer. */
  readonly timeLimit: number;
  /** Whether to pass on the program's stderr as it comes. */
  readonly isWatched: boolean;
}

/** What the first answer may take beyond the limit, since it includes the program's start-up. */
const START_UP_MILLISECONDS = 4000;

/** Someone else's program, started afresh for each match. */
export function outsideEntrant(name: string, command: string, options: OutsideOptions): Entrant {
  return {
    name,
    sit() {
      const program = startProgram(command, options.isWatched);
      const conversation = options.protocol();
      return {
        async order(turn) {
          const question = conversation.question(turn);
          const limit = options.timeLimit + (turn.lastOrders.length === 0 ? START_UP_MILLISECONDS : 0);
          const askedAt = performance.now();
          try {
            const line = await program.ask(question, limit);
            const milliseconds = performance.now() - askedAt;
            return { order: conversation.readAnswer(turn, line), milliseconds, log: program.takeLog() };
          } catch (error) {
            if (!(error instanceof Forfeit)) throw error;
            return { forfeit: error.message, stderr: await program.stop(), log: program.takeLog() };
          }
        },
        leave: program.stop,
      };
    },
  };
}
