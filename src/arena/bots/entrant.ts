import type { Order } from '../../games/kit/game.ts';
import type { Random, Seed } from '../../games/kit/random.ts';
import type { Situation } from '../../games/play-out.ts';

/** A bot as the command line names it. */
export interface Entrant {
  readonly name: string;
  readonly isFile?: boolean;
  sit(seed: Seed): Player;
}

/** An entrant in one seat of one match. */
export interface Player {
  /** Throws `Forfeit` if the player cannot go on. */
  order(turn: Turn): Promise<Reply>;
  /** What it has logged for the turn just asked. */
  takeLog?(): string;
  /** Ends a player that is a program, and gives the last of what it wrote to stderr. */
  leave?(): Promise<string>;
}

export interface Reply {
  readonly order: Order;
  readonly milliseconds: number;
  /** What went wrong, if the order is a safe move played in its place. */
  readonly fault?: string;
}

export interface Turn<Position = unknown> extends Situation<Position> {
  readonly random: Random;
}

/** Its message continues a sentence that starts with the bot's name. */
export class Forfeit extends Error {}

/** A bot of our own. It is timed by the processor's clock, so a busy machine does not make it look slow. */
export function ownEntrant(name: string, choose: (turn: Turn) => Order): Entrant {
  const player: Player = {
    async order(turn) {
      const before = process.cpuUsage();
      const order = choose(turn);
      const { user, system } = process.cpuUsage(before);
      return { order, milliseconds: (user + system) / 1000 };
    },
  };
  return { name, sit: () => player };
}

/** Simple ways to play, by name, seated as `script:NAME`. They show whether a game has a cheap way to win. */
export type Scripts<Position> = Readonly<
  // Typed as a method, like `Game`'s, so that each game's scripts fit in one list.
  Record<string, { choose(turn: Turn<Position>): Order }['choose']>
>;
