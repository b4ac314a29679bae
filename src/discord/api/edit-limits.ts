import { type APIMessage, type REST, RESTEvents, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { RECENT } from '../../lib/at-most.ts';
import { HOUR, SECOND } from '../../lib/durations.ts';
import { hasNewPicture, type LiveMessage } from '../../messages/live-message.ts';

/** Of a channel's 5 edits in 5 s, a change of words alone leaves so many for new turns. */
const KEPT_FOR_PICTURES = 2;

/** Messages over an hour old are reported to share 3 edits in 6 s in each channel. No header tells of that. */
const OLD = { edits: 3, keptForPictures: 1, window: 6.1 * SECOND };

/** A longer limit is not waited for: the edit is refused, and a new message takes its place. */
const LONGEST_WAIT = 6 * SECOND;

const EDIT = /^\/channels\/(\d+)\/messages\/\d+$/;

/** How many more edits each channel takes just now, so that a message can wait undrawn while its changes merge. */
export class EditLimits {
  /** By channel, from Discord's headers. Each entry ends with its limit. */
  private readonly remaining = new LRUCache<string, number>(RECENT);
  private readonly oldEdits = new LRUCache<string, number[]>({ ...RECENT, ttl: OLD.window });
  /** By Discord's clock. */
  private lastOldEditAt = 0;

  constructor(rest: REST) {
    rest.on(RESTEvents.Response, ({ method, path }, { headers }) => {
      const channelId = method === 'PATCH' && EDIT.exec(path)?.[1];
      const ttl = Math.ceil(Number(headers.get('x-ratelimit-reset-after')) * SECOND);
      if (channelId && ttl > 0 && ttl <= LONGEST_WAIT)
        this.remaining.set(channelId, Number(headers.get('x-ratelimit-remaining')), { ttl });
    });
  }

  /** Call with Discord's answer to each edit. Its own times give the age, since the host's clock may be wrong. */
  count({ channel_id: channelId, timestamp, edited_timestamp: editedAt }: APIMessage): void {
    if (!editedAt || Date.parse(editedAt) - Date.parse(timestamp) <= HOUR) return;
    this.lastOldEditAt = Date.parse(editedAt);
    this.oldEdits.set(channelId, [...this.recentOldEdits(channelId), performance.now()]);
  }

  mustWait(message: LiveMessage): boolean {
    const { channelId, messageId } = message;
    if (!messageId) return false;
    const isWords = !hasNewPicture(message);
    const remaining = this.remaining.get(channelId) ?? Number.POSITIVE_INFINITY;
    if (remaining <= (isWords ? KEPT_FOR_PICTURES : 0)) return true;
    const remainingOld = OLD.edits - this.recentOldEdits(channelId).length;
    return remainingOld <= (isWords ? OLD.keptForPictures : 0) && this.isOld(messageId);
  }

  private recentOldEdits(channelId: string): number[] {
    return (this.oldEdits.get(channelId) ?? []).filter((at) => performance.now() - at < OLD.window);
  }

  private isOld(messageId: string): boolean {
    return this.lastOldEditAt - SnowflakeUtil.timestampFrom(messageId) > HOUR - OLD.window;
  }
}
