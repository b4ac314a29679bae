import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type REST, RESTEvents } from 'discord.js';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Verdict } from '../discord/admission/admission.ts';
import { URGENCIES, type Urgency } from '../discord/admission/urgency.ts';
import { SECOND } from '../lib/durations.ts';
import { StartError } from '../lib/start-error.ts';
import type { HealthReport } from './health.ts';

const TOO_MANY_REQUESTS = 429;

export interface Readings {
  report(): HealthReport;
  thinkingQueue(): number;
}

/** Serves /healthz and /metrics. No label holds a name or an id. */
export async function serveMetrics(host: string, port: number, rest: REST, readings: Readings) {
  const { registry, onVerdict } = createMetrics(rest, readings);
  const server = createServer(async ({ url = '' }, response) => {
    const send = (status: number, type: string, body: string) =>
      response.writeHead(status, { 'content-type': type }).end(body);
    const [path] = url.split('?');
    if (path === '/metrics') return send(200, registry.contentType, await registry.metrics());
    if (path !== '/healthz') return send(404, 'text/plain', 'There are /healthz and /metrics.\n');
    const { alarms } = readings.report();
    const healthy = alarms.length === 0;
    return send(healthy ? 200 : 503, 'application/json', JSON.stringify({ healthy, alarms }));
  });
  await once(server.listen(port, host), 'listening').catch((error: Error) => {
    throw new StartError(
      `METRICS_PORT ${port} cannot be used on ${host} (${error.message}). Give each process its own, and check METRICS_HOST.`,
    );
  });
  const address = server.address() as AddressInfo;
  return {
    url: `http://${address.family === 'IPv6' ? `[${host}]` : host}:${address.port}`,
    onVerdict,
    close: () => server.close().closeAllConnections(),
  };
}

function createMetrics(rest: REST, { report, thinkingQueue }: Readings) {
  const registry = new Registry();
  const registers = [registry];
  // Among them are the event loop's delay, the processor's time and the memory.
  collectDefaultMetrics({ register: registry });

  function gauge(name: string, help: string, read: () => number): void {
    const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(read()) });
  }
  gauge('shortfuse_healthy', '1 if there is no alarm', () => +(report().alarms.length === 0));
  gauge('shortfuse_open_matches', 'Lobbies and running matches', () => report().openMatches);
  gauge('shortfuse_boards_behind', 'Boards with a change still to show', () => report().boardsBehind);
  gauge('shortfuse_thinking_queue', 'Questions that wait for an Expert thread', thinkingQueue);

  const rateLimits = new Counter({
    name: 'shortfuse_rate_limits_total',
    help: 'Requests that were held back for a rate limit, or refused with a 429',
    labelNames: ['outcome'],
    registers,
  });
  for (const outcome of ['held', 'refused']) rateLimits.inc({ outcome }, 0);
  rest
    .on(RESTEvents.RateLimited, () => rateLimits.inc({ outcome: 'held' }))
    .on(RESTEvents.Response, (_, { status }) => {
      if (status === TOO_MANY_REQUESTS) rateLimits.inc({ outcome: 'refused' });
    });

  const interactions = new Counter({
    name: 'shortfuse_interactions_total',
    help: 'Taps and commands: served, refused as busy, or dropped as too late',
    labelNames: ['verdict', 'urgency'],
    registers,
  });
  // A series that first appears at 1 shows no rate.
  for (const urgency of URGENCIES)
    for (const verdict of ['served', 'busy', 'late']) interactions.inc({ verdict, urgency }, 0);
  const answerTimes = new Histogram({
    name: 'shortfuse_answer_seconds',
    help: 'From a tap or command to the end of all work on it',
    labelNames: ['urgency'],
    buckets: [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10],
    registers,
  });

  function onVerdict(verdict: Verdict, urgency: Urgency, age: number): void {
    interactions.inc({ verdict, urgency });
    if (verdict === 'served') answerTimes.observe({ urgency }, age / SECOND);
  }

  return { registry, onVerdict };
}
