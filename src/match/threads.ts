import { MINUTE } from '../lib/durations.ts';
import type { LiveMessage } from '../messages/live-message.ts';
import type { Store } from './store.ts';

/** Time for "Good game" and a rematch, before a thread leaves the channel list. */
const ARCHIVE_AFTER = 2 * MINUTE;

/** The board that points to a channel, if that is a thread which the bot opened. */
export function starterOf(store: Store, channelId: string): LiveMessage | undefined {
  const starterId = store.threads.starterIdOf(channelId);
  return starterId === undefined ? undefined : store.messages.find(starterId);
}

/** For when a match has ended, or its result has changed and so may have reopened its threads. */
export function archiveThreadsSoon(store: Store, matchId: number): void {
  for (const { channelId } of store.messages.of('match', matchId))
    store.threads.setArchiveAt(channelId, Date.now() + ARCHIVE_AFTER);
}
