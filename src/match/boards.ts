import { MINUTE } from '../lib/durations.ts';
import type { LiveMessage, MessageChange } from '../messages/live-message.ts';
import type { Match, Player } from './rules/match.ts';
import { boardIdsOf } from './rules/players.ts';
import type { Store } from './store.ts';

/** Time for "Good game" and a rematch, before a thread leaves the channel list. */
const ARCHIVE_AFTER = 2 * MINUTE;

/** Has every board of a match show a change. */
export function showChange(store: Store, matchId: number, change: MessageChange): void {
  store.messages.revise('match', matchId, change);
}

/** Has the end of a match shown at once, even on a board that is blocked and says that the match waits. */
export function showEnd(store: Store, matchId: number): void {
  for (const { id, lost } of store.messages.of('match', matchId)) if (!lost) store.messages.retry(id);
  store.messages.revise('threadStarter', matchId, 'words');
  archiveThreadsSoon(store, matchId);
}

export function showResultChange(store: Store, matchId: number): void {
  for (const kind of ['match', 'threadStarter', 'result']) store.messages.revise(kind, matchId, 'words');
  archiveThreadsSoon(store, matchId);
}

/** Has a live message deleted. */
export function takeDown(store: Store, message: LiveMessage): void {
  if (!message.token) store.staleMessages.add(message);
  store.messages.markLost(message.id);
}

/** The public board that a player plays from. */
export function boardOf(store: Store, { boardId }: Player): LiveMessage | undefined {
  return boardId === null ? undefined : store.messages.find(boardId);
}

/** The boards without which the match cannot go on. Losing any other costs nothing. */
export function boardsPlayedFrom(store: Store, match: Match): LiveMessage[] {
  return boardIdsOf(match)
    .flatMap((id) => store.messages.find(id) ?? [])
    .filter(({ kind, subjectId }) => kind === 'match' && subjectId === match.id);
}

export function playersAt({ players }: Match, board: LiveMessage): Player[] {
  return players.filter(({ boardId }) => boardId === board.id);
}

/** The public boards of the matches that are open in a server. */
export function openBoardsIn(store: Store, serverId: string): LiveMessage[] {
  return store.matches.openBoardIdsIn(serverId).flatMap((id) => store.messages.find(id) ?? []);
}

/** Those, and every other live message there on which something depends. */
export function activeMessagesIn(store: Store, serverId: string): LiveMessage[] {
  const others = store.features.flatMap((feature) => feature.activeMessages?.(store, serverId) ?? []);
  return [...openBoardsIn(store, serverId), ...others];
}

/** The message that points to a channel, if that is a thread which the bot opened. */
export function starterOf(store: Store, channelId: string): LiveMessage | undefined {
  const starterId = store.threads.starterIdOf(channelId);
  return starterId === undefined ? undefined : store.messages.find(starterId);
}

/** For when a match has ended, or its result has changed and so may have reopened its threads. */
export function archiveThreadsSoon(store: Store, matchId: number): void {
  for (const { channelId } of store.messages.of('match', matchId))
    store.threads.setArchiveAt(channelId, Date.now() + ARCHIVE_AFTER);
}
