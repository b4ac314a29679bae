import type { GameId, Level, Seat } from '../../games/game.ts';
import type { Seed } from '../../games/random.ts';

export const PACES = ['live', 'relaxed', 'daily'] as const;
export type Pace = (typeof PACES)[number];

export interface Server {
  /** As Discord gives it. Only community servers can change theirs, so `language` overrides it. */
  locale: string;
  language: string | null;
  /** Where matches may start; everywhere, if empty. */
  allowedChannels: readonly string[];
  pace: Pace;
  threads: boolean;
  pings: boolean;
  /** Whether /find pairs its members only with each other. */
  ownQueue: boolean;
  /** In which a tournament's start is read, such as `Europe/Paris`. */
  timeZone: string;
}

/** The ladder of matches between servers. */
export const WORLD = 'world';

export type CallOffReason =
  'declined' | 'withdrawn' | 'expired' | 'neverMoved' | 'unreachable' | 'moderator' | 'unreadable';

/**
 * What runs out at a deadline: a lobby's life, a turn, a turn that some board has yet to show, or a pause while a
 * board is blocked.
 */
export type DeadlineKind = 'lobby' | 'turn' | 'delivery' | 'pause';

export interface MatchClock {
  /** Unset until a board of this turn has been delivered. */
  deadline: number | null;
  deadlineKind: DeadlineKind | null;
  /** What remains of a turn or a lobby whose clock has been stopped. */
  timeLeft: number | null;
}

export interface Match extends MatchClock {
  readonly id: number;
  /** Picks the shard that runs its clock and its bots. */
  readonly shardKey: number;
  /** Whose ratings it moves: a server's id, or `WORLD`. */
  readonly ladderId: string;
  readonly origin: 'command' | 'rematch' | 'queue' | 'tournament';
  /** What happens if someone never moves: the match is called off, or they lose it, unrated. */
  readonly noShow: 'callOff' | 'forfeit';
  readonly game: GameId;
  readonly rulesVersion: number;
  readonly seed: Seed;
  /** The level of all its bots. */
  readonly level: Level;
  readonly pace: Pace;
  readonly createdAt: number;
  /** Unset in matches from before it was stored, whose set-up follows from the seed. */
  readonly startPosition: string | null;
  readonly players: readonly Player[];
  /** Who may start its lobby early. */
  hostSeat: Seat;
  /** Whether it is someone's first match of this game. */
  teaches: boolean;
  state: 'gathering' | 'running' | 'finished' | 'calledOff';
  callOffReason: CallOffReason | null;
  turn: number;
  position: string;
  /** Before the last turn played; replaying that turn gives the events to show. */
  previousPosition: string | null;
  rated: boolean;
  /** Whether Hard had to give an order for Expert. */
  hadStandIn: boolean;
  /** Whether its person has taken a hint, after which a win is unrated. */
  hinted: boolean;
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
  /** Between strangers this is their alias, so that whatever reads it gives nothing away. */
  name: string | null;
  /** Between strangers, the name that their own server knows. Only `nameOf` may show it. */
  readonly homeName: string | null;
  /** Between strangers, spells what they are called anywhere but in their own server. */
  readonly alias: number | null;
  /** The server that they play from. */
  readonly serverId: string | null;
  /** The public board that they play from. Bots have none. */
  readonly boardId: number | null;
  /** The action, such as a bomb, that their next move on the pad goes with. It lasts for one turn. */
  armed: string | null;
  /** In a row. */
  missedTurns: number;
  /** In a match that is called off, this marks who was the cause. */
  resignedTurn: number | null;
  /** Unset while the match is open. */
  verdict: Verdict | 'void' | null;
  rank: number | null;
  ratingBefore: number | null;
  ratingAfter: number | null;
}

/** The players, team by team. Where there are no teams, each is a team of one. */
export function teamsOf({ players }: Match): Player[][] {
  return [...new Set(players.map(({ team }) => team))].map((team) =>
    players.filter((player) => player.team === team),
  );
}
