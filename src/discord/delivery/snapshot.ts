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
  /** Why the message is blocked. */
  readonly notice?: Phrase;
}

/** What a live message should show, as the database has it at one moment. */
export interface Snapshot {
  readonly message: LiveMessage;
  /** In the message's language. */
  readonly say: Say;
  /** Names its subject in a message, with no person's name in it. */
  readonly title: string;
  /** Goes up with each turn or round. */
  readonly turn: number;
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

/** Gives nothing if the message's subject is gone, or the feature that it belongs to. */
export type SnapshotOf = (message: LiveMessage) => Snapshot | undefined;
