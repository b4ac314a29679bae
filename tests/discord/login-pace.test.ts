import { expect, test } from 'vitest';
import { waitBeforeLogin } from '../../src/discord/gateway/login-pace.ts';

const DAY = 86_400_000;
const waitWith = (remaining, left, shards) =>
  waitBeforeLogin({ total: 1000, remaining, reset_after: left }, shards);

test.each([1, 4, 64])(
  'a bot of %i shards that restarts at once all day keeps a tenth of its logins',
  (shards) => {
    const waits = [];
    let [now, remaining] = [0, 1000];
    while (remaining > 0) {
      const wait = waitWith(remaining, DAY - now, shards);
      now += wait;
      if (now >= DAY) break;
      waits.push(wait);
      remaining -= shards;
    }
    expect(remaining).toBeGreaterThanOrEqual(100);
    expect(waits.filter((wait) => wait === 0)).toHaveLength(Math.ceil(500 / shards));
    expect(Math.max(...waits), 'under 4 minutes a shard').toBeLessThan(240_000 * shards);
  },
);
