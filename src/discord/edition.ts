import { startClock } from '../match/deadlines.ts';
import { isSolo, peopleIn } from '../match/players.ts';
import { duePeople, layTable, type Table } from '../match/table.ts';
import type { Board, Server } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Card } from './card.ts';
import { type BoardOptions, boardCard } from './cards/board.ts';
import { gatheringCard } from './cards/gathering.ts';
import { speakIn } from './language.ts';

/** A match as the database has it at one moment, on its way to the channel. */
export class Edition {
  readonly table: Table;
  readonly board: Board;
  readonly server: Server;

  constructor(
    private readonly store: Store,
    matchId: number,
  ) {
    // The revision first: if another process changes the match in between, it is only sent twice.
    this.board = store.boards.get(matchId);
    this.table = layTable(store, store.matches.get(matchId));
    this.server = store.servers.get(this.table.match.serverId);
  }

  get hasNewPicture(): boolean {
    return this.board.pictureRevision > this.board.shownRevision;
  }

  get needsThread(): boolean {
    const { match } = this.table;
    return this.board.wantsThread && match.state === 'running' && !isSolo(match);
  }

  /** Whom this board should ping. An edit notifies nobody, so it takes a new message. */
  get pings(): string[] {
    const { match } = this.table;
    const isWatched = match.pace === 'live' && this.stage > 1;
    if (!this.server.pings || isSolo(match) || isWatched || this.board.pingedTurn >= this.stage) return [];
    return (match.endedAt ? peopleIn(match) : duePeople(this.table)).flatMap(({ userId }) => userId ?? []);
  }

  /** Goes up once a turn, and once more for the result. */
  private get stage(): number {
    const { state, turn } = this.table.match;
    return { gathering: 0, running: turn, finished: turn + 1, calledOff: 0 }[state];
  }

  card(options: BoardOptions): Card {
    const { match } = this.table;
    const say = speakIn(this.server, match);
    const hasStarted = match.players.every(({ kind }) => kind !== 'empty' && kind !== 'invited');
    if (hasStarted) return boardCard(this.store, this.table, say, options);
    return gatheringCard(this.table, say, {
      ...options,
      pingsInvited: this.server.pings && this.board.posts === 0,
    });
  }

  /** Records that the channel shows this edition, and so starts the turn's clock. */
  markShown(): void {
    this.store.lightTransaction(() => {
      this.store.boards.markShown(this.board.matchId, this.board.revision);
      startClock(this.store, this.table.match);
    });
  }

  markPosted(messageId: string, hasPinged: boolean): void {
    this.store.boards.markPosted(
      this.board.matchId,
      messageId,
      hasPinged ? this.stage : this.board.pingedTurn,
    );
  }
}
