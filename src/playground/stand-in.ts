import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { Gateway } from './api/gateway.ts';
import { type Interceptor, Rest } from './api/rest.ts';
import { BotToken } from './api/token.ts';
import { Actions } from './client/actions.ts';
import { FILE_SIZE_LIMIT } from './client/interactions.ts';
import { Guests } from './guests/guests.ts';
import { applicationRoutes } from './routes/application.ts';
import { channelRoutes } from './routes/channels.ts';
import { interactionRoutes } from './routes/interactions.ts';
import { memberRoutes } from './routes/members.ts';
import { messageRoutes } from './routes/messages.ts';
import { serveFile } from './site/files.ts';
import { ReadMarks } from './site/read-marks.ts';
import { Visit } from './site/visit.ts';
import type { Channel } from './world/model.ts';
import { World } from './world/world.ts';

export interface StandInOptions {
  /** By default, any that is free. */
  port?: number;
  /** Discord's limits on requests a second. Off by default. */
  rateLimits?: boolean;
  /** The clock by which tokens expire and messages age. */
  now?: () => number;
  intercept?: Interceptor;
}

export interface StandIn {
  /** For discord.js's `rest.api`. */
  apiUrl: string;
  token: string;
  pageUrl: string;
  /** The first channel of the server that the page shows. */
  general: Channel;
  world: World;
  actions: Actions;
  gateway: Gateway;
  /** From now on the token gets 401, and cannot identify or resume. Open connections stay. */
  revokeToken(): void;
  close(): Promise<void>;
}

/** Starts a stand-in for Discord's gateway and REST API on 127.0.0.1, with a page that looks like a channel. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const http = createServer({ keepAliveTimeout: 60_000 }).listen(options.port ?? 0, '127.0.0.1');
  await once(http, 'listening');
  const { port } = http.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  const gatewayUrl = `ws://127.0.0.1:${port}/gateway`;
  const token = new BotToken();

  const world = new World(origin, options.now ?? Date.now);
  const general = populate(world);
  const actions = new Actions(world);
  const gateway = new Gateway(world, gatewayUrl, token);
  const routes = {
    ...interactionRoutes(world),
    ...messageRoutes(world),
    ...channelRoutes(world),
    ...memberRoutes(world),
    ...applicationRoutes(world, gatewayUrl),
  };
  const rest = new Rest(routes, { ...options, token });
  const guests = new Guests(world, actions);
  const site = { world, actions, guests, readMarks: new ReadMarks(world), home: general };
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 2 * FILE_SIZE_LIMIT });

  http.on('request', (request, response) => {
    const url = ownUrl(request);
    if (!url) response.writeHead(403).end('The playground answers only its own page.');
    else if (url.pathname.startsWith('/api/')) void rest.serve(request, url, response);
    else void serveFile(world, url, response);
  });

  http.on('upgrade', (request, stream, head) => {
    const path = ownUrl(request)?.pathname;
    if (path === '/page' || (path === '/gateway' && !gateway.refusing)) {
      sockets.handleUpgrade(request, stream, head, (socket) => {
        socket.on('error', () => socket.terminate());
        if (path === '/page') new Visit(socket, site);
        else gateway.accept(socket);
      });
    } else {
      if (path === '/gateway') gateway.refused++;
      stream.on('error', () => stream.destroy());
      stream.end(`HTTP/1.1 ${path === '/gateway' ? '503 Service Unavailable' : '403 Forbidden'}\r\n\r\n`);
    }
  });

  async function close(): Promise<void> {
    if (!http.listening) return;
    guests.sendHome();
    for (const socket of sockets.clients) socket.terminate();
    http.close().closeAllConnections();
    await once(http, 'close');
  }

  return {
    apiUrl: `${origin}/api`,
    token: token.value,
    revokeToken: () => {
      token.revoked = true;
    },
    pageUrl: `${origin}/`,
    general,
    world,
    actions,
    gateway,
    close,
  };
}

function populate(world: World): Channel {
  for (const number of [1, 2, 3, 4]) world.addUser(`Player ${number}`, { managesServer: number === 1 });
  const server = world.addServer('Playground');
  const general = world.addChannel(server, 'general');
  world.addChannel(server, 'games');
  return general;
}

/** Nothing for a request that another site's page made, directly or by pointing its name at this machine. */
function ownUrl({ headers: { host = '', origin }, url = '' }: IncomingMessage): URL | undefined {
  const own = `http://${host}`;
  // Any port will do: a tunnel or a container may show this one under another number.
  const isOwn = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin ?? own) === own;
  return isOwn && URL.canParse(own + url) ? new URL(own + url) : undefined;
}
