import type { Game } from '../games/kit/game.ts';
import type { LiveMessage } from '../messages/live-message.ts';
import type { Match, Rules } from './rules/match.ts';

/**
 * What the core tells a feature, in the order in which features are listed. Unless it says otherwise, each call is
 * made inside the transaction that made the change.
 */
export interface HooksOn<Store> {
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
  /** Its live messages in a server on which something still depends, to be watched as a match's boards are. */
  activeMessages?(store: Store, serverId: string): LiveMessage[];
  /** A person is being erased, and has just left their open matches. */
  forget?(store: Store, userId: string): void;
  /** A server has removed the bot. */
  leaveServer?(store: Store, serverId: string): void;
  /** Erases about `limit` rows of a server that has not taken the bot back. Returns whether none was left. */
  eraseServer?(store: Store, serverId: string, limit: number): boolean;
  /** By the first word of a match's `variant`. The rest of that is the `detail`. */
  variants?: Record<string, (game: Game, detail: string) => Rules>;
}
