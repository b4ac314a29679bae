import type { Game, GameId, Level, Order, Seat, Status } from '../../games/kit/game.ts';
import type { Seed } from '../../games/kit/random.ts';

export const PACES = ['live', 'relaxed', 'daily'] as const;
export type Pace = (typeof PACES)[number];

/** The ladder of matches between servers. */
export const WORLD = 'world';
export const NO_LADDER = 'none';

/** What kind of match it is. They never change, and they are all that the core goes by. */
export interface Terms {
  readonly game: GameId;
  /** Names a feature's twist on the game, such as a goal in place of its usual end. */
  readonly variant: string | null;
  /** Of the bots that take seats which people leave empty. */
  readonly level: Level;
  readonly pace: Pace;
  /**
   * A turn waits for everyone, under the pace's clock: always, or only while another person is waiting too. On the
   * `beat` it waits for nobody.
   */
  readonly turns: 'timed' | 'timedInCompany' | 'beat';
  /** If set, people enter and leave while it runs on the beat, and this many may be on the field. */
  readonly openSeats: number | null;
  /** Whose ratings it moves: a server's id, `WORLD` or `NO_LADDER`. */
  readonly ladderId: string;
  /** What happens if someone never moves: a duel is called off and a larger match gets a bot, or they lose, unrated. */
  readonly noShow: 'callOff' | 'forfeit';
  /** If so it is in no list, limit or history, and is deleted a day after its end. */
  readonly isPractice: boolean;
  /** For a feature to know its own matches by. The core never reads it. */
  readonly origin: string;
}

/** A game as one match plays it. A variant may script an opponent, who alone is told the others' orders. */
export interface Rules extends Game {
  script?(view: unknown, seat: Seat, orders: readonly (Order | undefined)[]): Order;
}

export const STATES = ['gathering', 'running', 'finished', 'calledOff'] as const;

export type CallOffReason =
  | 'declined'
  | 'withdrawn'
  | 'expired'
  | 'neverMoved'
  | 'neverReturned'
  | 'unreachable'
  | 'moderator'
  | 'unreadable';

export interface MatchClock {
  /** Unset until a board of this turn has been delivered. */
  readonly deadline: number | null;
  /** What runs out: a lobby's life, a turn, a turn that some board has yet to show, or a pause. */
  readonly deadlineKind: 'lobby' | 'turn' | 'delivery' | 'pause' | null;
  /** What remains of a turn or a lobby whose clock has been stopped. */
  readonly timeLeft: number | null;
}

/** Only `apply` makes one match from another, so a match can be shared and kept freely. */
export interface Match extends Terms, MatchClock {
  readonly id: number;
  /** Its buttons carry this too, since a restore can give its number to another match. */
  readonly key: string;
  /** Picks the shard that runs its clock and its bots. */
  readonly shardKey: number;
  readonly rules: Rules;
  readonly seed: Seed;
  readonly createdAt: number;
  readonly players: readonly Player[];
  /** Who may start its lobby early. */
  readonly hostSeat: Seat;
  /** Whether it is someone's first match of this game. */
  readonly teaches: boolean;
  readonly state: (typeof STATES)[number];
  readonly callOffReason: CallOffReason | null;
  readonly turn: number;
  /** On the beat. */
  readonly turnOpenedAt: number | null;
  readonly position: unknown;
  /** The position less what is hidden. Bots, words, pads and pictures get only this. */
  readonly view: unknown;
  readonly status: Status;
  /** This turn's so far, by seat. */
  readonly orders: readonly (Order | undefined)[];
  /** Before the last turn played. */
  readonly previousPosition: unknown;
  readonly lastEvents: readonly unknown[];
  readonly rated: boolean;
  /** Whether Hard had to give an order for Expert. */
  readonly hadStandIn: boolean;
  /** Whether its person has taken a hint, after which a win is unrated. */
  readonly hinted: boolean;
  /** When its latest pause began. */
  readonly pausedAt: number | null;
  /** When its players were last called back to it. */
  readonly calledBackAt: number | null;
  /** How long a turn waits for them. Unset once they are all back. */
  readonly timeToReturn: number | null;
  readonly rematchId: number | null;
  readonly endedAt: number | null;
}

export type Verdict = 'won' | 'drawn' | 'lost';

/** The name that a feature has for its kind of bot, and then whatever it tells one of them by. */
export type FeatureController = `${string} ${string}`;

export type Controller = Level | 'script' | FeatureController;

/** Takes the place of a feature's controller that has been erased. No feature answers for it. */
export const ERASED_CONTROLLER: FeatureController = 'erased bot';

export const FAULTS_THAT_LOSE = 3;

export const isFeatures = (controller: Controller | null | undefined): controller is FeatureController =>
  !!controller?.includes(' ');

export interface Player {
  readonly seat: Seat;
  readonly team: number;
  /** `empty` and `invited` seats exist only until the match starts. */
  readonly kind: 'person' | 'bot' | 'empty' | 'invited' | 'forgotten';
  /** What chooses a bot's orders, or those of a person who never came, until they give one. */
  readonly controller: Controller | null;
  readonly userId: string | null;
  /** Between strangers this is their alias, so that whatever reads it gives nothing away. */
  readonly name: string | null;
  /** Between strangers, the name that their own server knows. Only `nameOf` may show it. */
  readonly homeName: string | null;
  /** Between strangers, spells what they are called anywhere but in their own server. */
  readonly alias: number | null;
  /** The server that they play from. */
  readonly serverId: string | null;
  /** The public board that they play from. Bots have none, unless seats are open. */
  readonly boardId: number | null;
  /** The action, such as a bomb, that their next move on the pad goes with. It lasts for one turn. */
  readonly armed: string | null;
  /** The turns on which a feature's bot failed to give an order. */
  readonly faults: number;
  /** What a feature's bot keeps from turn to turn, until the match ends. */
  readonly memory: string | null;
  /** In a row. */
  readonly missedTurns: number;
  /** On the beat, a turn that is no miss: that in which they entered, or in which the bot failed them. */
  readonly excusedTurn: number | null;
  /** Their last order while the match was paused or waiting for its players to return. */
  readonly seenAt: number | null;
  /** Between strangers, set if the present interruption was their own side's doing. */
  readonly cutOffAt: number | null;
  readonly resignedTurn: number | null;
  /** Unset while the match is open. */
  readonly verdict: Verdict | 'void' | null;
  readonly rank: number | null;
  readonly ratingBefore: number | null;
  readonly ratingAfter: number | null;
}

export const UNPLAYED = {
  homeName: null,
  alias: null,
  serverId: null,
  boardId: null,
  armed: null,
  faults: 0,
  memory: null,
  missedTurns: 0,
  excusedTurn: null,
  seenAt: null,
  cutOffAt: null,
  resignedTurn: null,
  verdict: null,
  rank: null,
  ratingBefore: null,
  ratingAfter: null,
};

export interface Person {
  readonly id: string;
  readonly name: string;
}
