import type { APIMessage, Client, Message } from 'discord.js';
import type { Log } from '../../config/log.ts';
import { isPassingLock, isStoreUnavailable } from '../../db/faults.ts';
import { DAY, MINUTE, SECOND } from '../../lib/durations.ts';
import { starterOf } from '../../match/boards.ts';
import { isUnderWay } from '../../match/rules/players.ts';
import type { Store } from '../../match/store.ts';
import type { Blocker, LiveMessage, Place } from '../../messages/live-message.ts';
import { type Phrase, phrase } from '../../text/phrase.ts';
import { isLasting, means } from '../api/api-errors.ts';
import type { ChannelRoutes } from '../api/channel-routes.ts';
import { type Card, contentOf } from '../cards/card.ts';
import { isStillAllowed } from '../channels/allowed-channels.ts';
import { whyForbidden } from '../channels/permissions.ts';
import type { Notices } from './notices.ts';
import type { RecentMessages } from './recent-messages.ts';
import { recordBlocked, recordLost, recordMoved } from './results.ts';
import type { Snapshot, SnapshotOf } from './snapshot.ts';

/** A message deleted more often in one turn has met a bot that clears the channel, and would be posted for ever. */
const MOST_DELETIONS = 4;

/** A blocked message waits as long again as it has been blocked, within these bounds. */
const FIRST_RETRY = 5 * SECOND;
const SLOWEST_RETRY = 5 * MINUTE;

/** How long we keep trying a message that nothing depends on, such as a result. */
const UNNEEDED_RETRIES = DAY;

type Loss = 'channelGone' | 'threadLocked' | 'deletedOften' | 'refused';

/** What to do when a live message cannot be shown where it is: post it again, move it, wait, or give it up. */
export class Recovery {
  /** Messages that Discord has and the database does not yet know of, oldest first. */
  private readonly unrecorded: { messageId: string; record(): void }[] = [];

  constructor(
    private readonly store: Store,
    private readonly snapshotOf: SnapshotOf,
    private readonly client: Client,
    private readonly routes: ChannelRoutes,
    private readonly recent: RecentMessages,
    private readonly notices: Notices,
    private readonly log: Log,
  ) {}

  /** For a lasting refusal, or passing errors that do not pass. Needs the message's lock. */
  async afterRefusal(id: number, error: unknown): Promise<void> {
    if (isStoreUnavailable(error)) throw error;
    const message = this.store.messages.find(id);
    if (!message) return;
    if (means(error, 'threadLocked')) return this.leaveChannel(message, 'threadLocked');
    if (means(error, 'channelGone')) {
      if (await this.isGone(message.channelId)) return this.leaveChannel(message, 'channelGone');
      if (!message.blockedBy) throw new Error('Discord called a channel unknown that is there');
    }
    const isUnusedThread = isLasting(error) && !message.messageId && message.parentChannelId;
    if (isUnusedThread) return this.leaveChannel(message, 'refused');

    const blocker = means(error, 'forbidden') ? 'forbidden' : isLasting(error) ? 'refused' : 'unavailable';
    if (blocker !== 'forbidden' && blocker !== message.blockedBy)
      this.log.warn({ err: error, liveMessageId: id }, 'A message cannot be delivered');
    await this.block(message, blocker);
  }

  /** Spares Discord a request that we know it would refuse. Needs the message's lock. */
  async isStillBlocked({ message }: Snapshot): Promise<boolean> {
    if (!message.blockedBy) return false;
    const isInOutage = this.client.guilds.cache.get(message.serverId ?? '')?.available === false;
    if (!isInOutage && !whyForbidden(this.client, message.channelId)) return false;
    await this.block(message, isInOutage ? 'outage' : 'forbidden');
    return true;
  }

  /** Records a new post. If the database will not take that now, it is kept, or it would be posted twice. */
  afterPost(messageId: string, record: () => void): void {
    this.unrecorded.push({ messageId, record });
    try {
      this.recordPosts();
    } catch (error) {
      if (!isPassingLock(error)) throw error;
    }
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

  /** For any deleted message. If it was a live one that is still needed, that is posted again. */
  afterDeletion(messageId: string): void {
    const { store } = this;
    this.recent.addDeleted(messageId);
    const message = store.messages.shownBy(messageId);
    const snapshot = message && !message.lost && this.snapshotOf(message);
    if (!snapshot) return;
    const { dependents, turn } = snapshot;
    const hasNews = message.kind === 'match' && message.shownTurn !== turn;
    const deletions = message.deletedTurn === turn ? message.deletions : 0;
    if (deletions >= MOST_DELETIONS || !(dependents || hasNews)) {
      this.giveUp(message, 'deletedOften');
      return;
    }
    store.transaction(() => {
      store.messages.setDeletions(message.id, deletions + 1, turn);
      recordMoved(store, message, message.channelId, message.parentChannelId);
    });
  }

  /** Looks whether a live message is still there and as we left it, after a time in which we heard no events. */
  async verify(message: LiveMessage): Promise<void> {
    const { id, channelId, messageId } = message;
    if (!messageId) return;
    await this.routes.slot('spare');
    const posted = await this.routes.getMessage(channelId, messageId).catch((error) => {
      if (means(error, 'messageGone')) this.afterDeletion(messageId);
      else if (means(error, 'channelGone')) this.store.messages.retry(id);
    });
    const now = this.store.messages.find(id);
    if (!posted || now?.revision !== message.shownRevision) return;
    // After a restore, a post may be ahead of the database.
    const card = this.snapshotOf(now)?.card({ picture: 'kept' });
    if (card && !shows(posted, card)) this.store.messages.retry(id);
  }

  /** Takes the buttons off a message of ours whose match is no more, and says so on it. */
  async retire({ channelId, id, content }: Message, notice: string): Promise<void> {
    await this.routes.slot('spare');
    await this.routes
      .edit(channelId, id, { lines: [notice, content], pictures: 'kept' })
      .catch((err) => this.log.debug({ err }, 'An old board was not retired'));
  }

  /** Moves a message from a thread to the thread's channel, or gives it up if it has nowhere to go. */
  leaveChannel(message: LiveMessage, loss: Loss): void {
    const { serverId, parentChannelId } = message;
    if (parentChannelId)
      this.move(message, { serverId, channelId: parentChannelId }, loss === 'threadLocked');
    else this.giveUp(message, loss);
  }

  /** Has a message posted in another channel of its server. */
  move(message: LiveMessage, { channelId, parentChannelId = null }: Place, deletesMessage: boolean): void {
    const { store } = this;
    store.transaction(() => {
      const starter = starterOf(store, message.channelId);
      if (starter) {
        store.staleMessages.add(starter);
        store.messages.remove(starter.id);
      }
      if (deletesMessage) store.staleMessages.add(message);
      if (message.lost) store.messages.retry(message.id);
      recordMoved(store, message, channelId, parentChannelId);
    });
  }

  /** A match that is under way outlives its board's place: it goes on in a channel like it, or waits for /board. */
  private giveUp(message: LiveMessage, loss: Loss): void {
    if (message.lost) return;
    const { store, notices } = this;
    const snapshot = this.snapshotOf(message);
    if (!snapshot) return;
    const values = { title: snapshot.title, cause: phrase('notice.cause', { loss }) };
    const outlives = this.holdsUpMatch(snapshot);
    // The pause that this starts leaves its players time to find the new board.
    recordLost(store, message);
    const channelId = outlives && this.refugeOf(message, loss);
    if (!channelId) {
      void notices.tell(
        snapshot,
        phrase(outlives ? 'notice.waits' : 'notice.lost', values),
        loss === 'channelGone',
      );
      return;
    }
    this.move({ ...message, lost: true }, { serverId: message.serverId, channelId }, loss === 'threadLocked');
    if (loss === 'deletedOften')
      store.messages.setDeletions(message.id, message.deletions + 1, message.deletedTurn);
    void notices.tell(
      { ...snapshot, message: store.messages.get(message.id) },
      phrase('notice.moved', values),
    );
  }

  private holdsUpMatch(snapshot: Snapshot): boolean {
    const match = this.matchPlayedFrom(snapshot);
    return !!match && isUnderWay(match) && match.turns !== 'beat';
  }

  private matchPlayedFrom({ message, dependents }: Snapshot) {
    return message.kind === 'match' && dependents ? this.store.matches.find(message.subjectId) : undefined;
  }

  private refugeOf(message: LiveMessage, loss: Loss): string | undefined {
    // What deletes it in a second channel too would chase it for ever.
    if (loss === 'deletedOften' && message.deletions > MOST_DELETIONS) return undefined;
    const channelId = this.notices.neighbourOf(message);
    const isAllowed =
      channelId && isStillAllowed(this.store, this.client, { serverId: message.serverId, channelId });
    return isAllowed ? channelId : undefined;
  }

  private async isGone(channelId: string): Promise<boolean> {
    await this.routes.slot('urgent');
    return this.routes.getChannel(channelId).then(
      () => false,
      (error) => means(error, 'channelGone'),
    );
  }

  private async block(message: LiveMessage, blocker: Blocker): Promise<void> {
    const { store } = this;
    const blockedFor = Date.now() - (message.blockedAt ?? Date.now());
    recordBlocked(
      store,
      message,
      blocker,
      Date.now() + Math.min(Math.max(blockedFor, FIRST_RETRY), SLOWEST_RETRY),
    );
    const snapshot = this.snapshotOf(store.messages.get(message.id));
    if (!snapshot) return;
    if (!snapshot.dependents && blockedFor > UNNEEDED_RETRIES) return recordLost(store, message);
    if (blocker === 'outage' || snapshot.message.noticeRevision === snapshot.message.revision) return;

    const cause = blocker === 'forbidden' ? whyForbidden(this.client, message.channelId) : undefined;
    const canMove = blocker !== 'unavailable' && message.serverId && this.holdsUpMatch(snapshot);
    const why = cause ?? phrase(`blocked.${blocker}`);
    const goesOn = this.matchPlayedFrom(snapshot)?.turns === 'beat';
    const notice = goesOn ? why : phrase(canMove ? 'board.stranded' : 'board.paused', { cause: why });
    store.messages.markNoticeShown(snapshot.message);
    if ((await this.showNotice(snapshot, notice)) || message.noticeRevision > 0) return;
    // Not awaited, since other messages wait for this channel.
    this.tellOrGiveUp(snapshot, notice).catch((err) =>
      this.log.warn({ err }, 'A blocked message was not announced'),
    );
  }

  /** Editing our own words takes fewer permissions than a picture or a new message. */
  private async showNotice({ message, card }: Snapshot, notice: Phrase): Promise<boolean> {
    if (!message.messageId) return false;
    await this.routes.slot('urgent');
    return this.routes.edit(message.channelId, message.messageId, card({ picture: 'kept', notice })).then(
      () => true,
      () => false,
    );
  }

  /** With nothing to tap and no word of why, nobody could ever cure it. */
  private async tellOrGiveUp(snapshot: Snapshot, notice: Phrase): Promise<void> {
    const wasTold = await this.notices.tell(
      snapshot,
      phrase('notice.paused', { title: snapshot.title, notice }),
    );
    const message = this.store.messages.find(snapshot.message.id);
    const isLastingBlock = message?.blockedBy === 'forbidden' || message?.blockedBy === 'refused';
    if (!wasTold && isLastingBlock && !message.messageId && !this.holdsUpMatch(snapshot))
      recordLost(this.store, message);
  }
}

/** A line of pings, and a time: both may differ between two cards of the same state. */
const PASSING_WORDS = /\n(<@&?\d+> ?)+$|<t:\d+/gm;

function shows({ content, components = [] }: APIMessage, card: Card): boolean {
  const controls = JSON.stringify(components);
  return (
    content.replace(PASSING_WORDS, '') === contentOf(card).replace(PASSING_WORDS, '') &&
    (card.rows ?? []).flat().every(({ custom_id }) => controls.includes(custom_id))
  );
}
