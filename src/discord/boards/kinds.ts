import type { LiveMessage, BoardKind } from '../../messages/live-message.ts';
import type { Store } from '../../match/store.ts';
import type { Snapshot, BoardSubject } from '../delivery/snapshot.ts';
import { matchBoard } from '../../features/play/board/match-board.ts';
import { resultBoard } from '../../features/announcements/result-message.ts';
import { seasonWinners } from '../../features/seasons/winners-message.ts';
import { threadStarter } from '../../features/play/board/thread-starter.ts';
import { tournamentBoard, tournamentReminder, tournamentResult } from '../../features/tournament/messages.ts';
import { waitBoard } from '../../features/queue/message.ts';

/** A new kind of message that must stay up to date needs only a line here. */
export const BOARD_KINDS: Record<string, BoardSubject> = {
  match: matchBoard,
  threadStarter,
  result: resultBoard,
  season: seasonWinners,
  wait: waitBoard,
  tournament: tournamentBoard,
  tournamentReminder,
  tournamentResult,
};

/** The board is read first: if another process changes its subject in between, it is only sent twice. */
export function snapshotOf(store: Store, board: LiveMessage): Snapshot {
  return BOARD_KINDS[board.kind].snapshot(store, board);
}
