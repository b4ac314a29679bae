import { takeDown } from '../../../match/boards.ts';
import { isSolo, playerOf } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import type { Place } from '../../../messages/live-message.ts';

/** How far back in a channel we look for a person's earlier results. */
const BOARDS_TO_TIDY = 20;

/**
 * Keeps one person's matches against bots from filling a shared channel: their last result there shrinks to a
 * line, and the one before it is deleted.
 */
export function foldSoloResults(store: Store, { serverId, channelId }: Place, userId: string): void {
  if (!serverId) return;
  for (const board of store.messages.latestIn(serverId, channelId, BOARDS_TO_TIDY)) {
    const isPublicBoard = board.kind === 'match' && !board.userId && !board.lost;
    const match = isPublicBoard ? store.matches.find(board.subjectId) : undefined;
    if (!match?.endedAt || !isSolo(match) || !playerOf(match, userId)) continue;
    if (board.folded) takeDown(store, board);
    else store.messages.fold(board.id);
  }
}
