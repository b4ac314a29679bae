import { Recent } from '../world/recent.ts';
import type { Reply } from './errors.ts';
import type { ApiRequest } from './request.ts';

interface Limit {
  requests: number;
  milliseconds: number;
}

const GLOBAL = { requests: 50, milliseconds: 1000 };
const CHANNEL = { requests: 5, milliseconds: 5000 };
const WEBHOOK = { requests: 5, milliseconds: 2000 };

/** Fixed windows on the real clock, which is the one that the client waits by. */
export class RateLimits {
  private readonly windows = new Recent<{ endsAt: number; used: number }>(CHANNEL.milliseconds, Date.now);

  /** Runs the request if its buckets have room, and says in the headers how much is left. */
  guard({ method, path }: ApiRequest, run: () => Reply): Reply {
    const [, root, id, part] = path.split('/');
    if (root === 'interactions') return run();
    if (root === 'webhooks') return this.bucket('webhook', `${part}`, WEBHOOK, run);
    const { remaining, seconds } = this.take('global', GLOBAL);
    if (remaining < 0) return tooManyRequests(seconds, 'global');
    const writes = root === 'channels' && part === 'messages' && method !== 'GET';
    return writes ? this.bucket(`channel-${method}`, `${id}`, CHANNEL, run) : run();
  }

  private bucket(name: string, owner: string, limit: Limit, run: () => Reply): Reply {
    const { remaining, seconds } = this.take(`${name} ${owner}`, limit);
    const reply = remaining < 0 ? tooManyRequests(seconds, 'user') : run();
    const headers = {
      'x-ratelimit-bucket': name,
      'x-ratelimit-limit': String(limit.requests),
      'x-ratelimit-remaining': String(Math.max(0, remaining)),
      'x-ratelimit-reset': String(Date.now() / 1000 + seconds),
      'x-ratelimit-reset-after': String(seconds),
    };
    return { ...reply, headers: { ...reply.headers, ...headers } };
  }

  private take(key: string, limit: Limit): { remaining: number; seconds: number } {
    const now = Date.now();
    const last = this.windows.get(key);
    const window = last && last.endsAt > now ? last : { endsAt: now + limit.milliseconds, used: 0 };
    window.used++;
    this.windows.set(key, window);
    return { remaining: limit.requests - window.used, seconds: (window.endsAt - now) / 1000 };
  }
}

export function tooManyRequests(seconds: number, scope: 'global' | 'user'): Reply {
  const global = scope === 'global';
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: {
      'retry-after': String(Math.ceil(seconds)),
      'x-ratelimit-scope': scope,
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
  };
}
