import type { Store } from '../../match/store.ts';
import type { LiveMessage, Place } from '../../messages/live-message.ts';
import type { Say } from '../../text/catalogue.ts';
import type { Phrase } from '../../text/phrase.ts';
import type { Card } from '../cards/card.ts';

export interface CardOptions {
  /** `kept` leaves the message the picture that it has. `none` is for where Discord refuses uploads. */
  readonly picture: 'new' | 'kept' | 'none';
  /** Leaves out people's names, for where a filter blocks one. */
  readonly anonymous?: boolean;
  readonly pings?: readonly string[];
  /** Why the board is blocked. */
  readonly notice?: Phrase;
}

/** What a board should show, as the database has it at one moment. */
export interface Snapshot {
  readonly board: LiveMessage;
  /** In the board's language. */
  readonly say: Say;
  /** Names its subject in a message, with no person's name in it. */
  readonly title: string;
  /** Goes up with each turn or round. */
  readonly stage: number;
  /** Whom it should ping now. An edit notifies nobody, so that takes a new message. */
  readonly pings: readonly string[];
  /** Whom to tell if it cannot be shown. Unset once nothing depends on it: then, if deleted, it stays so. */
  readonly dependents?: readonly string[];
  /** Set if it should now move to a thread of this name. */
  readonly threadName?: string;
  /** Set if it tells of other places. It is posted only if all of its readers can see one of them. */
  readonly tellsOf?: readonly Place[];
  card(options: CardOptions): Card;
}

/** What delivery needs to know about one kind of board. */
export interface BoardSubject {
  snapshot(store: Store, board: LiveMessage): Snapshot;
  /** Called, in the same transaction, whenever one of its boards has been shown, moved, blocked or lost. */
  follow?(store: Store, subjectId: number): void;
}
