import { LRUCache } from 'lru-cache';
import { atMost } from '../../lib/at-most.ts';
import { ERRORS, Failure, type Reply } from './errors.ts';
import type { ApiRequest } from './request.ts';

interface Limit {
  requests: number;
  milliseconds: number;
}

const GLOBAL = { requests: 50, milliseconds: 1000 };
const CHANNEL = { requests: 5, milliseconds: 5000 };
const WEBHOOK = { requests: 5, milliseconds: 2000 };
const FOLLOW_UPS = { requests: 30, milliseconds: 60_000 };
const OLD_EDITS = { requests: 3, milliseconds: 6000 };
const OLD_AFTER = 60 * 60_000;

class Windows {
  private readonly windows = new LRUCache<string, { endsAt: number; used: number }>({ ...atMost(10_000) });

  take(key: string, limit: Limit, now = Date.now()): { remaining: number; seconds: number } {
    const last = this.windows.get(key);
    const window = last && last.endsAt > now ? last : { endsAt: now + limit.milliseconds, used: 0 };
    window.used++;
    this.windows.set(key, window);
    return { remaining: limit.requests - window.used, seconds: (window.endsAt - now) / 1000 };
  }
}

/** The limits on each channel that no header announces. They always hold, on the world's clock. */
export class HiddenLimits {
  private readonly windows = new Windows();

  constructor(private readonly now: () => number) {}

  countFollowUp(request: ApiRequest, channelId: string): void {
    this.count(request, channelId, FOLLOW_UPS, 'resource');
  }

  countEdit(request: ApiRequest, channelId: string, postedAt: number): void {
    if (this.now() - postedAt > OLD_AFTER) this.count(request, channelId, OLD_EDITS, 30046);
  }

  private count(request: ApiRequest, channelId: string, limit: Limit, kind: LimitKind): void {
    const { remaining, seconds } = this.windows.take(`${kind} ${channelId}`, limit, this.now());
    if (remaining < 0) throw new Failure(tooManyRequests(request, seconds, kind));
  }
}

/** Fixed windows on the real clock, which is the one that the client waits by. */
export class RateLimits {
  private readonly windows = new Windows();

  /** Runs the request if its buckets have room, and says in the headers how much is left. */
  guard(request: ApiRequest, run: () => Reply): Reply {
    const [, root, id, part] = request.path.split('/');
    if (root === 'interactions') return run();
    if (root === 'webhooks') return this.bucket(request, `${part}`, WEBHOOK, run);
    const { remaining, seconds } = this.windows.take('global', GLOBAL);
    if (remaining < 0) return tooManyRequests(request, seconds, 'global');
    const writes = root === 'channels' && part === 'messages' && request.method !== 'GET';
    return writes && !request.path.endsWith('/threads') ? this.bucket(request, `${id}`, CHANNEL, run) : run();
  }

  private bucket(request: ApiRequest, owner: string, limit: Limit, run: () => Reply): Reply {
    const { remaining, seconds } = this.windows.take(`${bucketOf(request)} ${owner}`, limit);
    const reply = remaining < 0 ? tooManyRequests(request, seconds, 'route') : run();
    return {
      ...reply,
      headers: { ...reply.headers, ...bucketHeaders(request, Math.max(0, remaining), seconds) },
    };
  }
}

/**
 * Which limit was met: the whole bot's, the route's, or a hidden one inside the route, such as those on new
 * threads (`resource`) and on old messages (30046). A hidden one leaves the route's own headers showing room.
 */
export type LimitKind = 'global' | 'route' | 'resource' | 20028 | 30046;

export function tooManyRequests(request: ApiRequest, seconds: number, kind: LimitKind): Reply {
  const global = kind === 'global';
  const cause = typeof kind === 'number' ? { code: kind, message: ERRORS[kind][1] } : {};
  const bucket = kind === 'route' ? bucketHeaders(request, 0, seconds) : bucketHeaders(request, 4, 1);
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: seconds, global, ...cause },
    headers: {
      'retry-after': String(Math.ceil(seconds)),
      'x-ratelimit-scope': global ? 'global' : kind === 'route' ? 'user' : 'shared',
      ...(global ? { 'x-ratelimit-global': 'true' } : bucket),
    },
  };
}

function bucketOf({ method, path }: ApiRequest): string {
  return path.startsWith('/webhooks/') ? 'webhook' : method + path.replace(/\/[^/]*\d[^/]*/g, '');
}

function bucketHeaders(request: ApiRequest, remaining: number, seconds: number): Record<string, string> {
  return {
    'x-ratelimit-bucket': bucketOf(request),
    'x-ratelimit-limit': String(CHANNEL.requests),
    'x-ratelimit-remaining': String(remaining),
    'x-ratelimit-reset': String(Date.now() / 1000 + seconds),
    'x-ratelimit-reset-after': String(seconds),
  };
}
