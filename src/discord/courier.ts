import { type Client, channelMention } from 'discord.js';
import { SECOND } from '../durations.ts';
import type { Log } from '../log.ts';
import { pause } from '../match/deadlines.ts';
import { callOffOpen } from '../match/result.ts';
import type { Board } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { phrase } from '../text/phrase.ts';
import { isFinal, means } from './api-errors.ts';
import { clip, contentOf } from './card.ts';
import { matchTitle } from './cards/title.ts';
import type { Channels } from './channels.ts';
import type { Chatter } from './chatter.ts';
import { Edition } from './edition.ts';
import { speakIn } from './language.ts';
import { plainName } from './names.ts';
import { missingInChannel, permissionNames } from './permissions.ts';

const LONGEST_THREAD_NAME = 100;

/** A delivery's second request goes ahead of others' first, since it holds its board's lock. */
const URGENT = 1;

export function isBehind({ paused, revision, shownRevision, staleMessageId }: Board): boolean {
  return !paused && (revision !== shownRevision || staleMessageId !== null);
}

/** Carries boards to their channels by the bot's own routes, and knows what to do when Discord says no. */
export class Courier {
  constructor(
    private readonly store: Store,
    private readonly client: Client,
    private readonly channels: Channels,
    private readonly chatter: Chatter,
    private readonly log: Log,
  ) {}

  /** Whether an edit of the present message will not do. */
  needsNewMessage(edition: Edition): boolean {
    const isBuried = edition.hasNewPicture && this.chatter.hasBuried(edition.board);
    return !edition.board.messageId || edition.needsThread || edition.pings.length > 0 || isBuried;
  }

  /** Takes a board one request nearer to the database. Throws only what is worth another try. */
  async deliver(matchId: number): Promise<void> {
    const edition = new Edition(this.store, matchId);
    const { board } = edition;
    if (!isBehind(board)) return;
    try {
      if (board.staleMessageId) await this.discardStale(board, board.staleMessageId);
      else if (edition.needsThread) await this.moveToThread(edition);
      else if (!board.messageId || this.needsNewMessage(edition)) await this.post(edition);
      else await this.edit(edition, board.messageId);
    } catch (error) {
      if (!isFinal(error)) throw error;
      await this.giveUp(board, error);
    }
  }

  private async discardStale({ matchId, channelId }: Board, messageId: string): Promise<void> {
    await this.channels.discard(channelId, messageId);
    this.store.boards.markStaleDeleted(matchId, messageId);
  }

  /** Deletes, with one try, a message that the database no longer knows. */
  sweepUp(channelId: string, messageId: string): void {
    this.channels
      .slot()
      .then(() => this.channels.discard(channelId, messageId))
      .catch((err) => this.log.warn({ err }, 'An old board was left behind'));
  }

  private async post(edition: Edition): Promise<void> {
    const { matchId, channelId, posts } = edition.board;
    const card = edition.card({ withPicture: true, pings: edition.pings });
    const nonce = [matchId, Math.floor(edition.table.match.createdAt / SECOND), posts].map((part) =>
      part.toString(36),
    );
    const message = await this.channels.post(channelId, card, nonce.join('.'));
    this.store.transaction(() => {
      edition.markPosted(message.id, true);
      // An earlier try may have landed with an older board. Then an edit must follow.
      if (message.content === contentOf(card)) edition.markShown();
    });
  }

  private async edit(edition: Edition, messageId: string): Promise<void> {
    const { matchId, channelId } = edition.board;
    try {
      await this.channels.edit(channelId, messageId, edition.card({ withPicture: edition.hasNewPicture }));
      edition.markShown();
    } catch (error) {
      if (!means(error, 'messageGone', 'messageFrozen')) throw error;
      await this.channels.slot(URGENT);
      await this.post(new Edition(this.store, matchId));
    }
  }

  private async moveToThread({ board, table: { match }, server }: Edition): Promise<void> {
    const { channelId, messageId } = board;
    const say = speakIn(server, match);
    const name = clip(matchTitle(match, say, plainName), LONGEST_THREAD_NAME);
    const threadId = messageId && (await this.channels.openThread(channelId, messageId, name));
    if (threadId) {
      await this.channels.slot(URGENT);
      const lines = [
        say('board.inThread', { title: matchTitle(match, say), thread: channelMention(threadId) }),
      ];
      await this.channels.edit(channelId, messageId, { lines }).catch(ignoreFinal);
    }
    this.store.transaction(() => {
      this.store.boards.stopWantingThread(match.id);
      if (threadId) this.store.boards.moveTo(match.id, threadId);
    });
  }

  private async giveUp({ matchId }: Board, error: unknown): Promise<void> {
    if (means(error, 'channelGone', 'messageFrozen')) callOffOpen(this.store, [matchId], 'unreachable');
    else if (!means(error, 'forbidden')) this.log.error({ err: error, matchId }, 'Discord refused a board');
    pause(this.store, matchId);
    if (means(error, 'forbidden')) await this.announcePause(matchId);
  }

  /** Names the missing permission on the board itself: editing our own words needs none. */
  async announcePause(matchId: number): Promise<void> {
    await this.channels.slot(URGENT);
    const edition = new Edition(this.store, matchId);
    const { channelId, messageId, paused } = edition.board;
    if (!messageId || !paused) return;
    const missing = missingInChannel(this.client, channelId);
    const permissions = permissionNames(missing.length > 0 ? missing : ['SendMessages', 'AttachFiles']);
    const card = edition.card({ withPicture: false, notice: phrase('board.paused', { permissions }) });
    await this.channels.edit(channelId, messageId, card).catch(ignoreFinal);
  }
}

function ignoreFinal(error: unknown): void {
  if (!isFinal(error)) throw error;
}
