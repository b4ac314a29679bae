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
  order(turn: Turn): Promise<Answer>;
  /** Ends a player that is a program. */
  leave?(): Promise<unknown>;
}

/** What came of asking one seat: an order, or a forfeit. */
export interface Answer {
  readonly order?: Order;
  readonly milliseconds?: number;
  /** What went wrong, if the order is a safe move played in its place. */
  readonly fault?: string;
  /** Why it cannot go on. The arena puts its name and the turn in front. */
  readonly forfeit?: string;
  readonly log: string;
  /** The last of what a program that forfeits wrote there. */
  readonly stderr?: string;
}

export interface Turn<Position = unknown> extends Situation<Position> {
  readonly random: Random;
}

/** A bot of our own. It is timed by the processor's clock, so a busy machine does not make it look slow. */
export function ownEntrant(name: string, choose: (turn: Turn) => Order): Entrant {
  const player: Player = {
    async order(turn) {
      const before = process.cpuUsage();
      const order = choose(turn);
      const { user, system } = process.cpuUsage(before);
      return { order, milliseconds: (user + system) / 1000, log: '' };
    },
  };
  return { name, sit: () => player };
}

/** Simple ways to play, by name, seated as `script:NAME`. They show whether a game has a cheap way to win. */
export type Scripts<Position> = Readonly<
  // Typed as a method, like `Game`'s, so that each game's scripts fit in one list.
  Record<string, { choose(turn: Turn<Position>): Order }['choose']>
>;
