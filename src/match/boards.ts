import type { Board } from '../store/board-record.ts';
import type { BoardChange } from '../store/boards.ts';
import type { Match, Player } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { hasOnePerson, isBetweenStrangers } from './players.ts';
import { archiveThreadsSoon } from './threads.ts';

/** Has every board of a match show a change. */
export function showChange(store: Store, matchId: number, change: BoardChange): void {
  store.boards.revise('match', matchId, change);
}

/** Has a change that is one player's secret shown on the boards that are theirs alone. */
export function showChangeTo(store: Store, match: Match, { userId }: Player): void {
  for (const board of store.boards.of('match', match.id))
    if (hasOnePerson(match) || board.userId === userId) store.boards.reviseOne(board.id, 'words');
}

/** Has the end of a match shown at once, even on a board that is blocked and says that the match waits. */
export function showEnd(store: Store, matchId: number): void {
  for (const { id, lost } of store.boards.of('match', matchId)) if (!lost) store.boards.retry(id);
  store.boards.revise('threadStarter', matchId, 'words');
  archiveThreadsSoon(store, matchId);
}

/** Has a change to a result shown wherever that has been posted. */
export function showResultChange(store: Store, matchId: number): void {
  for (const kind of ['match', 'threadStarter', 'result'] as const)
    store.boards.revise(kind, matchId, 'words');
  archiveThreadsSoon(store, matchId);
}

/** Has a board's message deleted. */
export function takeDown(store: Store, board: Board): void {
  if (!board.token) store.staleMessages.add(board);
  store.boards.markLost(board.id);
}

/** The public board that a player plays from. */
export function boardOf(store: Store, { boardId }: Player): Board | undefined {
  return boardId === null ? undefined : store.boards.find(boardId);
}

/** The boards without which the match cannot go on. Losing any other costs nothing. */
export function boardsPlayedFrom(store: Store, match: Match): Board[] {
  return store.boards.of('match', match.id).filter((board) => playersAt(match, board).length > 0);
}

export function playersAt({ players }: Match, board: Board): Player[] {
  return players.filter(({ boardId }) => boardId === board.id);
}

/** Whether a board is out of reach through something done in its server or conversation, and not through Discord. */
export function isCutOff({ lost, blockedBy }: Board): boolean {
  return lost || blockedBy === 'forbidden' || blockedBy === 'refused';
}

/** What a board must show for the clock to run. It goes up once a turn, and once more for the result. */
export function stageOf(match: Match): number {
  const { state, turn, callOffReason } = match;
  // Nobody in this server can know that a stranger's board was lost, so that is news as a result is.
  const isNews = callOffReason === 'unreachable' && isBetweenStrangers(match);
  return { gathering: 0, running: turn, finished: turn + 1, calledOff: isNews ? turn + 1 : 0 }[state];
}
