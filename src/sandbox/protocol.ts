export const FAULT_KINDS = [
  'syntax',
  'error',
  'fuel',
  'memory',
  'stack',
  'time',
  'answer',
  'import',
] as const;

export interface Fault {
  readonly kind: (typeof FAULT_KINDS)[number];
  /** One line of English, as a compiler's would be. The bot can choose its words, so show it as a player's text. */
  readonly message: string;
  /** In the bot's file, from 1. */
  readonly line?: number;
}

/** It has an order or a fault, never both. */
export interface TurnResult {
  readonly order?: string;
  readonly fault?: Fault;
  readonly log: string;
  /** `turn.memory` as JSON, for the next turn. A fault leaves it as it was. */
  readonly memory: string;
  /** The steps used, rounded down to ten thousand. */
  readonly fuel?: number;
}

/** What the child is sent. */
export interface Task {
  readonly source: string;
  /** As JSON, like `memory`. */
  readonly turn: string;
  readonly memory: string;
  readonly legalOrders: readonly string[];
  /** The state of `Math.random`: four 32-bit integers. */
  readonly luck: readonly number[];
}
