import type { Steps } from '../db/sql.ts';
import type { Game } from '../games/kit/game.ts';
import type { LiveMessage } from '../messages/live-message.ts';
import type { FeatureController, Match, Rules } from './rules/match.ts';

/** Work whose size follows the data. `startJob` begins it. */
export interface JobOn<Store> {
  /** It is stored, so it never changes. */
  readonly name: string;
  /** They may be begun again from the first, and anything may change between two of them. */
  steps(store: Store, subject: string): Steps;
  /** Asked before each slice. */
  isWanted?(store: Store, subject: string): boolean;
  /** Whether the write-ahead log must be emptied after it. */
  readonly erases?: boolean;
}

/** A hook with little to do just does it, and one with much is a generator. Either may be called again. */
// biome-ignore lint/suspicious/noConfusingVoidType: a plain function must fit
type Work = Steps | void;

/**
 * What the core tells a feature, in the order in which features are listed. Unless it says otherwise, each call is
 * made inside the transaction that made the change; or, if it gives `Work`, in a job that began there.
 */
export interface HooksOn<Store> {
  /** A turn on the beat has been played. After the last, `onEnd` follows. It may `submit`. */
  onTurn?(store: Store, match: Match): void;
  /** A match has finished or has been called off. Not for practice. */
  onEnd?(store: Store, match: Match): void;
  /** The same for practice, which only the feature that made it need hear of. */
  onPracticeEnd?(store: Store, match: Match): void;
  /** A finished match has been made unrated. */
  onVoid?(store: Store, match: Match): void;
  /**
   * For work on a finished match that no tap should wait for. It is called soon after, outside any transaction, and
   * what it gives back is run in one, exactly once. A match is no news if it finished before this hook was there.
   */
  afterFinish?(store: Store, match: Match, isNews: boolean): (() => void) | undefined;
  /** By kind: one of a subject's live messages has been shown, moved, blocked or lost. */
  onDelivery?: Record<string, (store: Store, subjectId: number) => void>;
  /** A live message has been given a new post, so that links to its last one lead nowhere. */
  onPosted?(store: Store, message: LiveMessage): void;
  /** Whether a server's members are to meet only each other, and no strangers. */
  keepsToItself?(store: Store, serverId: string): boolean;
  /** Its live messages in a server on which something still depends, to be watched as a match's boards are. */
  activeMessages?(store: Store, serverId: string): LiveMessage[];
  /** A person is being erased, and has just left their open matches. It is called first, and again last. */
  forget?(store: Store, userId: string): void;
  /** For rows that grow with a person's matches, which nothing may show while their erasure is under way (`isErasing`). */
  forgetHistory?(store: Store, userId: string): Steps;
  /** The id of the person whose bot this is, if it is one of this feature's. */
  ownerOf?(store: Store, controller: FeatureController): string | undefined;
  /** Some feature's bot has been erased, so its name must go. */
  onControllerErased?(store: Store, controller: FeatureController): void;
  /** A server has removed the bot. */
  leaveServer?(store: Store, serverId: string): Work;
  /** A server has not taken the bot back. Rows that cascade from `servers` need this only if they are many. */
  eraseServer?(store: Store, serverId: string): Work;
  /** Those that it starts itself. */
  jobs?: readonly JobOn<Store>[];
  /** By the first word of a match's `variant`. The rest of that is the `detail`. */
  variants?: Record<string, (game: Game, detail: string) => Rules>;
}
