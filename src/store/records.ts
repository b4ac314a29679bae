import type { GameId, Level, Seat } from '../games/game.ts';
import type { Seed } from '../games/random.ts';

export const PACES = ['live', 'relaxed', 'daily'] as const;
export type Pace = (typeof PACES)[number];

export interface Server {
  readonly id: string;
  /** As Discord gives it. Only community servers can change theirs, so `language` overrides it. */
  locale: string;
  language: string | null;
  /** Where matches may start; everywhere, if empty. */
  allowedChannels: readonly string[];
  pace: Pace;
  threads: boolean;
  pings: boolean;
}

export type CallOffReason = 'declined' | 'withdrawn' | 'expired' | 'neverMoved' | 'unreachable' | 'moderator';

export interface Match {
  readonly id: number;
  readonly serverId: string;
  /** Where it was started. Its board may have moved to a thread. */
  readonly channelId: string;
  readonly game: GameId;
  readonly rulesVersion: number;
  readonly seed: Seed;
  /** The level of all its bots. */
  readonly level: Level;
  readonly pace: Pace;
  readonly createdAt: number;
  readonly players: readonly Player[];
  /** Whether it is someone's first match of this game. */
  teaches: boolean;
  state: 'gathering' | 'running' | 'finished' | 'calledOff';
  callOffReason: CallOffReason | null;
  turn: number;
  position: string;
  /** Before the last turn played; replaying that turn gives the events to show. */
  previousPosition: string | null;
  /** Unset until the board of this turn has been delivered. */
  deadline: number | null;
  rated: boolean;
  awaitsBots: boolean;
  rematchId: number | null;
  endedAt: number | null;
}

export type Verdict = 'won' | 'drawn' | 'lost';

export interface Player {
  readonly seat: Seat;
  readonly team: number;
  /** `empty` and `invited` seats exist only until the match starts. */
  kind: 'person' | 'bot' | 'empty' | 'invited' | 'forgotten';
  userId: string | null;
  name: string | null;
  /** In a row. */
  missedTurns: number;
  resignedTurn: number | null;
  /** Unset while the match is open. */
  verdict: Verdict | 'void' | null;
  rank: number | null;
  ratingBefore: number | null;
  ratingAfter: number | null;
}

/** A match's public message, and how far it lags behind the match. */
export interface Board {
  readonly matchId: number;
  readonly channelId: string;
  readonly messageId: string | null;
  /** The message that this one replaced, until it has been deleted. */
  readonly staleMessageId: string | null;
  /** How many messages the board has had. */
  readonly posts: number;
  /** Goes up with every change that players should see. */
  readonly revision: number;
  /** The revision that last changed the picture. */
  readonly pictureRevision: number;
  readonly shownRevision: number;
  readonly pingedTurn: number;
  readonly wantsThread: boolean;
  /** Set while the bot may not show the board. */
  readonly paused: boolean;
}
