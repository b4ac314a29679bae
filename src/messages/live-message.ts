/** `words` leaves the message the picture that it has. */
export type MessageChange = 'words' | 'picture';

/** Where a message is wanted. Outside a server there is no `serverId`. */
export interface Place {
  readonly serverId: string | null;
  readonly channelId: string;
  /** For a thread: the channel that can take its messages if the thread is lost. */
  readonly parentChannelId?: string | null;
  /** The players' own, where the server has no real locale. A manager's choice overrides it. */
  readonly language?: string | null;
  readonly wantsThread?: boolean;
  /** If so, the rest of the server is told nothing of its match. */
  readonly inPrivateThread?: boolean;
  /** Picks the shard that gets its interactions. If unset, that follows from the server. */
  readonly shardKey?: number;
  /** Set if the message is edited through an interaction's token, and not through its channel. */
  readonly token?: string | null;
  readonly tokenExpiresAt?: number | null;
}

/**
 * Why a message cannot be shown for now: Discord forbids it, the server has an outage, Discord refuses the
 * message, or requests keep failing.
 */
export type Blocker = 'forbidden' | 'outage' | 'refused' | 'unavailable';

/** One message that the bot keeps up to date. A match has any number. */
export interface LiveMessage extends Required<Place> {
  readonly id: number;
  /** `match` for a board, `threadStarter` for what its thread grew from, `result` for a notice of it, or a feature's. */
  readonly kind: string;
  readonly subjectId: number;
  /** The one person who can see it; or nobody, if everyone there can. */
  readonly userId: string | null;
  readonly createdAt: number;
  readonly messageId: string | null;
  /** Of the interaction that it is being posted in answer to. One that a crash left finds that post. */
  readonly answerToken: string | null;
  /** Goes up whenever it gets or needs a new message. */
  readonly posts: number;
  /** How often someone deleted its message at `deletedTurn`. */
  readonly deletions: number;
  readonly deletedTurn: number;
  /** Goes up with every change that people should see. */
  readonly revision: number;
  /** The revision that last changed the picture. */
  readonly pictureRevision: number;
  readonly shownRevision: number;
  /** The turn that its message shows: 0 for a lobby, or a tournament's round. Unset while people may not see one. */
  readonly shownTurn: number | null;
  /** When it first showed that turn. */
  readonly turnShownAt: number;
  /** Whether it has been shrunk to a line, to make room for its player's next match. */
  readonly folded: boolean;
  readonly pingedTurn: number;
  readonly blockedBy: Blocker | null;
  readonly blockedAt: number | null;
  /** The last revision whose words were shown, with the reason, while it was blocked. */
  readonly noticeRevision: number;
  /** A message that is blocked, or rests between edits, is not tried before this. */
  readonly retryAt: number;
  /** Whether it has been given up. */
  readonly lost: boolean;
}

/** Whether there is something to send, and it is time to try. */
export function isDue({ revision, shownRevision, lost, retryAt }: LiveMessage): boolean {
  return revision !== shownRevision && !lost && retryAt <= Date.now();
}

export function hasNewPicture({ pictureRevision, shownRevision }: LiveMessage): boolean {
  return pictureRevision > shownRevision;
}
