import { expect, test } from 'vitest';
import { readStatus } from '../../src/monitoring/status.ts';
import { watchDuel } from './faults/watched.ts';
import { openBot } from './support/bot.ts';
import { until } from './support/until.ts';

test('the log, the status and the metrics tell of a day with a pause and an outage, and name nobody', async () => {
  const bot = await openBot({ environment: { METRICS_PORT: '0' } });
  const { ann, gateway, world, general, server } = bot;
  const get = (path) => fetch(bot.metricsUrl() + path);
  const alarms = () => readStatus(bot.databasePath).alarms.map(({ name }) => name);
  expect(bot.metricsUrl()).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect([(await get('/healthz')).status, (await get('/')).status, alarms()]).toEqual([200, 404, []]);
  expect(readStatus(bot.databasePath, Date.now() + 60_000).alarms).toMatchObject([{ name: 'frozen' }]);

  const duel = await watchDuel(bot);
  bot.traffic.fail('edit', 429);
  await ann.type('/move stay');
  await duel.settled();
  await until(() => readStatus(bot.databasePath).openMatches === 1);
  const metrics = await (await get('/metrics')).text();
  for (const line of [
    /^shortfuse_open_matches 1$/m,
    /^shortfuse_interactions_total{verdict="served",urgency="play"} 3$/m,
    /^shortfuse_interactions_total{verdict="late",urgency="play"} 0$/m,
    /^shortfuse_answer_seconds_count{urgency="play"} 3$/m,
    /^shortfuse_rate_limits_total{outcome="refused"} 1$/m,
    /^shortfuse_boards_behind \d/m,
    /^shortfuse_thinking_queue 0$/m,
    /^nodejs_eventloop_lag_p99_seconds \d/m,
  ])
    expect(metrics).toMatch(line);

  gateway.refusing = true;
  gateway.drop();
  await until(() => gateway.refused > 1);
  expect([(await get('/healthz')).status, alarms()]).toEqual([503, ['disconnected']]);
  gateway.refusing = false;
  await until(() => alarms().length === 0);

  world.denyBot(general, ['SendMessages']);
  await until(() => duel.isPaused);
  world.denyBot(general, []);
  await until(() => !duel.isPaused);
  await ann.resign();
  await until(() => bot.news.length === 4);
  expect(bot.news.map(({ msg }) => msg)).toEqual([
    'Match opened',
    'Connection to Discord regained',
    'Match paused',
    'Match finished',
  ]);
  expect(bot.logged).toEqual([expect.stringContaining('Connection to Discord lost')]);
  for (const secret of [ann.id, 'Ann', server.id, general.id])
    expect(metrics + JSON.stringify(bot.news)).not.toContain(secret);
});
