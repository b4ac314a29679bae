import type { LiveMessage } from '../messages/live-message.ts';
import type { MessageChange } from '../messages/live-messages.ts';
import type { Match, Player } from './rules/match.ts';
import type { Store } from './store.ts';
import { hasOnePerson, isBetweenStrangers } from './rules/players.ts';
import { archiveThreadsSoon } from './threads.ts';

/** Has every board of a match show a change. */
export function showChange(store: Store, matchId: number, change: MessageChange): void {
  store.messages.revise('match', matchId, change);
}

/** Has a change that is one player's secret shown on the boards that are theirs alone. */
export function showChangeTo(store: Store, match: Match, { userId }: Player): void {
  for (const board of store.messages.of('match', match.id))
    if (hasOnePerson(match) || board.userId === userId) store.messages.reviseOne(board.id, 'words');
}

/** Has the end of a match shown at once, even on a board that is blocked and says that the match waits. */
export function showEnd(store: Store, matchId: number): void {
  for (const { id, lost } of store.messages.of('match', matchId)) if (!lost) store.messages.retry(id);
  store.messages.revise('threadStarter', matchId, 'words');
  archiveThreadsSoon(store, matchId);
}

/** Has a change to a result shown wherever that has been posted. */
export function showResultChange(store: Store, matchId: number): void {
  for (const kind of ['match', 'threadStarter', 'result'] as const)
    store.messages.revise(kind, matchId, 'words');
  archiveThreadsSoon(store, matchId);
}

/** Has a board's message deleted. */
export function takeDown(store: Store, board: LiveMessage): void {
  if (!board.token) store.staleMessages.add(board);
  store.messages.markLost(board.id);
}

/** The public board that a player plays from. */
export function boardOf(store: Store, { boardId }: Player): LiveMessage | undefined {
  return boardId === null ? undefined : store.messages.find(boardId);
}

/** The boards without which the match cannot go on. Losing any other costs nothing. */
export function boardsPlayedFrom(store: Store, match: Match): LiveMessage[] {
  return store.messages.of('match', match.id).filter((board) => playersAt(match, board).length > 0);
}

export function playersAt({ players }: Match, board: LiveMessage): Player[] {
  return players.filter(({ boardId }) => boardId === board.id);
}

/** Whether a board is out of reach through something done in its server or conversation, and not through Discord. */
export function isCutOff({ lost, blockedBy }: LiveMessage): boolean {
  return lost || blockedBy === 'forbidden' || blockedBy === 'refused';
}

/** What a board must show for the clock to run. It goes up once a turn, and once more for the result. */
export function turnToShow(match: Match): number {
  const { state, turn, callOffReason } = match;
  // Nobody in this server can know that a stranger's board was lost, so that is news as a result is.
  const isNews = callOffReason === 'unreachable' && isBetweenStrangers(match);
  return { gathering: 0, running: turn, finished: turn + 1, calledOff: isNews ? turn + 1 : 0 }[state];
}
