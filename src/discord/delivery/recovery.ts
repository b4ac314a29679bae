import type { Client, Message } from 'discord.js';
import { isStoreUnavailable } from '../../db/faults.ts';
import { DAY, MINUTE, SECOND } from '../../lib/durations.ts';
import type { Log } from '../../log.ts';
import { starterOf } from '../../match/boards.ts';
import { isUnderWay } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { Blocker, LiveMessage, Place } from '../../messages/live-message.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { isStillAllowed } from './allowed-channels.ts';
import { isLasting, means } from './api-errors.ts';
import type { ChannelRoutes } from './channel-routes.ts';
import type { Notices } from './notices.ts';
import { whyForbidden } from './permissions.ts';
import type { RecentMessages } from './recent-messages.ts';
import { recordBlocked, recordLost, recordMoved } from './results.ts';
import type { Snapshot } from './snapshot.ts';

/** A board deleted more often in one turn has met a bot that clears the channel, and would be posted for ever. */
const MOST_DELETIONS = 4;

/** A blocked board waits as long again as it has been blocked, within these bounds. */
const FIRST_RETRY = 5 * SECOND;
const SLOWEST_RETRY = 5 * MINUTE;

/** How long we keep trying a board that nothing depends on, such as a result. */
const UNNEEDED_RETRIES = DAY;

type Loss = 'channelGone' | 'threadLocked' | 'deletedOften' | 'refused';

/** What to do when a board cannot be shown where it is: post it again, move it, wait, or give it up. */
export class Recovery {
  /** Messages that Discord has and the database does not yet know of, oldest first. */
  private readonly unrecorded: { messageId: string; record(): void }[] = [];

  constructor(
    private readonly store: Store,
    private readonly client: Client,
    private readonly routes: ChannelRoutes,
    private readonly recent: RecentMessages,
    private readonly notices: Notices,
    private readonly log: Log,
  ) {}

  /** For a lasting refusal, or passing errors that do not pass. Needs the board's lock. */
  async afterRefusal(boardId: number, error: unknown): Promise<void> {
    if (isStoreUnavailable(error)) throw error;
    const board = this.store.messages.find(boardId);
    if (!board) return;
    if (means(error, 'threadLocked')) return this.leaveChannel(board, 'threadLocked');
    if (means(error, 'channelGone')) {
      if (await this.isGone(board.channelId)) return this.leaveChannel(board, 'channelGone');
      if (!board.blockedBy) throw new Error('Discord called a channel unknown that is there');
    }
    const isUnusedThread = isLasting(error) && !board.messageId && board.parentChannelId;
    if (isUnusedThread) return this.leaveChannel(board, 'refused');

    const blocker = means(error, 'forbidden') ? 'forbidden' : isLasting(error) ? 'refused' : 'unavailable';
    if (blocker !== 'forbidden' && blocker !== board.blockedBy)
      this.log.warn({ err: error, boardId }, 'A board cannot be delivered');
    await this.block(board, blocker);
  }

  /** Spares Discord a request that we know it would refuse. Needs the board's lock. */
  async isStillBlocked({ board }: Snapshot): Promise<boolean> {
    if (!board.blockedBy) return false;
    const isInOutage = this.client.guilds.cache.get(board.serverId ?? '')?.available === false;
    if (!isInOutage && !whyForbidden(this.client, board.channelId)) return false;
    await this.block(board, isInOutage ? 'outage' : 'forbidden');
    return true;
  }

  /** Records a new message. If the database will not take that now, it is kept, or the board would be posted twice. */
  afterPost(messageId: string, record: () => void): void {
    this.unrecorded.push({ messageId, record });
    this.recordPosts();
  }

  /** Throws while any post is left unrecorded. */
  recordPosts(): void {
    for (let post = this.unrecorded.shift(); post; post = this.unrecorded.shift()) {
      try {
        this.store.transaction(post.record);
      } catch (error) {
        if (isStoreUnavailable(error)) this.unrecorded.unshift(post);
        throw error;
      }
      if (this.recent.wasDeleted(post.messageId)) this.afterDeletion(post.messageId);
    }
  }

  /** For any deleted message. If it was a board that is still needed, that is posted again. */
  afterDeletion(messageId: string): void {
    const { store } = this;
    this.recent.addDeleted(messageId);
    const board = store.messages.shownBy(messageId);
    if (!board || board.lost) return;
    const { dependents, stage } = snapshotOf(store, board);
    const hasNews = board.kind === 'match' && board.shownTurn !== stage;
    const deletions = board.deletedTurn === stage ? board.deletions : 0;
    if (deletions >= MOST_DELETIONS || !(dependents || hasNews)) {
      this.giveUp(board, 'deletedOften');
      return;
    }
    store.transaction(() => {
      store.messages.setDeletions(board.id, deletions + 1, stage);
      recordMoved(store, board, board.channelId, board.parentChannelId);
    });
  }

  /** Looks whether a board's message is still there and as we left it, after a time in which we heard no events. */
  async verify(board: LiveMessage): Promise<void> {
    const { id, channelId, messageId } = board;
    if (!messageId) return;
    await this.routes.slot('spare');
    const message = await this.routes.getMessage(channelId, messageId).catch((error) => {
      if (means(error, 'messageGone')) this.afterDeletion(messageId);
      else if (means(error, 'channelGone')) this.store.messages.retry(id);
    });
    const now = this.store.messages.find(id);
    if (!message || now?.revision !== board.shownRevision) return;
    // Buttons carry the turn. After a restore, a message may be some turns ahead of its match.
    const shown = JSON.stringify(message.components ?? []);
    const { rows = [] } = snapshotOf(this.store, now).card({ picture: 'kept' });
    if (rows.flat().some(({ custom_id }) => !shown.includes(custom_id))) this.store.messages.retry(id);
  }

  /** Takes the buttons off a message of ours whose match is no more, and says so on it. */
  async retire({ channelId, id, content }: Message, notice: string): Promise<void> {
    await this.routes.slot('spare');
    await this.routes
      .edit(channelId, id, { lines: [notice, content], pictures: 'kept' })
      .catch((err) => this.log.debug({ err }, 'An old board was not retired'));
  }

  /** Moves a board from a thread to the thread's channel, or gives it up if it has nowhere to go. */
  leaveChannel(board: LiveMessage, loss: Loss): void {
    const { serverId, parentChannelId } = board;
    if (parentChannelId) this.move(board, { serverId, channelId: parentChannelId }, loss === 'threadLocked');
    else this.giveUp(board, loss);
  }

  /** Has a board posted in another channel of its server. */
  move(board: LiveMessage, { channelId, parentChannelId = null }: Place, deletesMessage: boolean): void {
    const { store } = this;
    store.transaction(() => {
      const starter = starterOf(store, board.channelId);
      if (starter) {
        store.staleMessages.add(starter);
        store.messages.remove(starter.id);
      }
      if (deletesMessage) store.staleMessages.add(board);
      if (board.lost) store.messages.retry(board.id);
      recordMoved(store, board, channelId, parentChannelId);
    });
  }

  /** A match that is under way outlives its board's place: it goes on in a channel like it, or waits for /board. */
  private giveUp(board: LiveMessage, loss: Loss): void {
    if (board.lost) return;
    const { store, notices } = this;
    const snapshot = snapshotOf(store, board);
    const values = { title: snapshot.title, cause: phrase('notice.cause', { loss }) };
    const outlives = this.holdsUpMatch(snapshot);
    // The pause that this starts leaves its players time to find the new board.
    recordLost(store, board);
    const channelId = outlives && this.refugeOf(board, loss);
    if (!channelId) {
      void notices.tell(
        snapshot,
        phrase(outlives ? 'notice.waits' : 'notice.lost', values),
        loss === 'channelGone',
      );
      return;
    }
    this.move({ ...board, lost: true }, { serverId: board.serverId, channelId }, loss === 'threadLocked');
    if (loss === 'deletedOften')
      store.messages.setDeletions(board.id, board.deletions + 1, board.deletedTurn);
    void notices.tell(snapshotOf(store, store.messages.get(board.id)), phrase('notice.moved', values));
  }

  private holdsUpMatch({ board, dependents }: Snapshot): boolean {
    return board.kind === 'match' && !!dependents && isUnderWay(this.store.matches.get(board.subjectId));
  }

  private refugeOf(board: LiveMessage, loss: Loss): string | undefined {
    // What deletes it in a second channel too would chase it for ever.
    if (loss === 'deletedOften' && board.deletions > MOST_DELETIONS) return undefined;
    const channelId = this.notices.neighbourOf(board);
    const isAllowed =
      channelId && isStillAllowed(this.store, this.client, { serverId: board.serverId, channelId });
    return isAllowed ? channelId : undefined;
  }

  private async isGone(channelId: string): Promise<boolean> {
    await this.routes.slot('urgent');
    return this.routes.getChannel(channelId).then(
      () => false,
      (error) => means(error, 'channelGone'),
    );
  }

  private async block(board: LiveMessage, blocker: Blocker): Promise<void> {
    const { store } = this;
    const blockedFor = Date.now() - (board.blockedAt ?? Date.now());
    recordBlocked(
      store,
      board,
      blocker,
      Date.now() + Math.min(Math.max(blockedFor, FIRST_RETRY), SLOWEST_RETRY),
    );
    const snapshot = snapshotOf(store, store.messages.get(board.id));
    if (!snapshot.dependents && blockedFor > UNNEEDED_RETRIES) return recordLost(store, board);
    if (blocker === 'outage' || snapshot.board.noticeRevision === snapshot.board.revision) return;

    const cause = blocker === 'forbidden' ? whyForbidden(this.client, board.channelId) : undefined;
    const canMove = blocker !== 'unavailable' && board.serverId && this.holdsUpMatch(snapshot);
    const notice = phrase(canMove ? 'board.stranded' : 'board.paused', {
      cause: cause ?? phrase(`blocked.${blocker}`),
    });
    store.messages.markNoticeShown(snapshot.board);
    if ((await this.showNotice(snapshot, notice)) || board.noticeRevision > 0) return;
    // Not awaited, since other boards wait for this channel.
    this.tellOrGiveUp(snapshot, notice).catch((err) =>
      this.log.warn({ err }, 'A blocked board was not announced'),
    );
  }

  /** Editing our own words takes fewer permissions than a picture or a new message. */
  private async showNotice({ board, card }: Snapshot, notice: Phrase): Promise<boolean> {
    if (!board.messageId) return false;
    await this.routes.slot('urgent');
    return this.routes.edit(board.channelId, board.messageId, card({ picture: 'kept', notice })).then(
      () => true,
      () => false,
    );
  }

  /** With no message to tap and no word of why, nobody could ever cure it. */
  private async tellOrGiveUp(snapshot: Snapshot, notice: Phrase): Promise<void> {
    const wasTold = await this.notices.tell(
      snapshot,
      phrase('notice.paused', { title: snapshot.title, notice }),
    );
    const board = this.store.messages.find(snapshot.board.id);
    const isLastingBlock = board?.blockedBy === 'forbidden' || board?.blockedBy === 'refused';
    if (!wasTold && isLastingBlock && !board.messageId && !this.holdsUpMatch(snapshot))
      recordLost(this.store, board);
  }
}
