import type { GameId } from '../../games/game.ts';
import type { Store } from '../../match/store.ts';
import type { Say } from '../../text/catalogue.ts';

/** Whose profile is shown, where, and to whom. */
export interface ProfileView {
  readonly store: Store;
  readonly userId: string;
  readonly readerId: string;
  /** Where it is shown; none, outside a server. */
  readonly serverId: string | null;
  /** The ladder that it is open at: the server's, or the world's. */
  readonly ladderId: string;
  /** Those that may be shown here. */
  readonly ladderIds: readonly string[];
  /** The game that it is open at; none, if the person has no rating on the ladder. */
  readonly game: GameId | undefined;
  /** Whether all who will read it could see where that was played. */
  readonly mayTellOf: (kind: 'match' | 'tournament', id: number) => boolean;
  readonly say: Say;
}

/** Gives some lines of a profile, or none. */
export type ProfileSection = (view: ProfileView) => (string | false)[];
