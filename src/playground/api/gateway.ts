import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { readFrame } from '../lib/frames.ts';
import { BOT, type Server } from '../world/model.ts';
import { userPayload, wholeServerPayload } from '../world/payloads.ts';
import type { World } from '../world/world.ts';
import type { BotToken } from './token.ts';

const HEARTBEAT_INTERVAL = 41_250;
const EVENTS_KEPT = 1000;
const { Guilds, GuildMessages, DirectMessages } = GatewayIntentBits;

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
]);

class Session {
  readonly id = randomUUID();
  sequence = 0;
  /** The latest events, for a resume to replay. */
  readonly backlog: string[] = [];

  constructor(
    readonly shard: number,
    readonly shardCount: number,
    private readonly intents: number,
    public socket?: WebSocket,
  ) {}

  /** Direct messages go to shard 0. */
  holds({ id }: Server): boolean {
    return (id === '@me' ? 0 : Number(BigInt(id) >> 22n) % this.shardCount) === this.shard;
  }

  wants(server: Server, name: string): boolean {
    const intent = server.id === '@me' ? DirectMessages : GuildMessages;
    return this.holds(server) && (!name.startsWith('MESSAGE_') || Boolean(this.intents & intent));
  }

  dispatch(name: string, data: object): void {
    const event = JSON.stringify({ op: Op.Dispatch, t: name, s: ++this.sequence, d: data });
    if (this.backlog.push(event) > EVENTS_KEPT) this.backlog.shift();
    this.socket?.send(event);
  }
}

export class Gateway {
  /** While set, new connections are turned away. */
  refusing = false;
  /** How many have been. */
  refused = 0;
  /** While set, heartbeats go unanswered, as on a connection that has died without closing. */
  deaf = false;
  /** While set, events are lost for good. */
  muted = false;
  private readonly sessions = new Map<string, Session>();

  constructor(
    private readonly world: World,
    private readonly url: string,
    private readonly token: BotToken,
  ) {
    world.on('dispatch', (server, name, data) => {
      if (this.muted) return;
      for (const session of this.sessions.values())
        if (session.wants(server, name)) session.dispatch(name, data);
    });
  }

  get connectedShards(): number[] {
    return [...this.sessions.values()].flatMap(({ socket, shard }) => (socket ? [shard] : []));
  }

  /** Cuts every connection. A bot whose session is not resumable must identify again, and misses events. */
  drop({ resumable = true } = {}): void {
    for (const session of this.sessions.values()) {
      session.socket?.terminate();
      session.socket = undefined;
    }
    if (!resumable) this.sessions.clear();
  }

  /** Asks the bot to reconnect and resume (op 7), as Discord does a few times a day. */
  askToReconnect(): void {
    for (const { socket } of this.sessions.values())
      socket?.send(JSON.stringify({ op: Op.Reconnect, d: null }));
  }

  /** Tells the bot that its session is invalid (op 9). Unless it may resume, it misses events until it identifies. */
  invalidate({ resumable = false } = {}): void {
    for (const session of this.sessions.values()) {
      session.socket?.send(JSON.stringify({ op: Op.InvalidSession, d: resumable }));
      session.socket = undefined;
    }
    if (!resumable) this.sessions.clear();
  }

  close(code: Close): void {
    for (const { socket } of this.sessions.values()) socket?.close(code);
  }

  accept(socket: WebSocket): void {
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_INTERVAL } }));
    socket.on('message', (data) => {
      const sent = readFrame(frame, data);
      if (!sent) socket.close(Close.DecodeError, 'The stand-in does not take this payload');
      else if ('d' in sent && !this.token.accepts(sent.d.token))
        socket.close(Close.AuthenticationFailed, 'Authentication failed');
      else if (sent.op === Op.Identify) this.identify(socket, sent.d);
      else if (sent.op === Op.Resume) this.resume(socket, sent.d);
      else if (sent.op === Op.Heartbeat && !this.deaf) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    });
    socket.on('close', (code) => {
      for (const session of this.sessions.values()) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === 1000 || code === 1001) this.sessions.delete(session.id);
      }
    });
  }

  private identify(socket: WebSocket, { intents, shard: [shard, count] }: z.infer<typeof identify>): void {
    if (shard < 0 || shard >= count) return void socket.close(Close.InvalidShard, 'Invalid shard');
    if ((intents & ~(GuildMessages | DirectMessages)) !== Guilds)
      return void socket.close(
        Close.DisallowedIntents,
        'The stand-in takes Guilds, with or without GuildMessages and DirectMessages',
      );
    const { logins } = this.world.application;
    if (logins && logins.remaining-- <= 0) {
      this.token.revoked = true;
      return void socket.close(Close.AuthenticationFailed, 'Authentication failed');
    }
    for (const old of this.sessions.values()) {
      const isReplaced = old.shard === shard || old.shardCount !== count;
      if (isReplaced && !old.socket) this.sessions.delete(old.id);
    }
    const session = new Session(shard, count, intents, socket);
    this.sessions.set(session.id, session);
    const servers = [...this.world.servers.values()].filter(
      (server) => server.status !== 'removed' && session.holds(server),
    );
    session.dispatch('READY', {
      v: 10,
      user: userPayload(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, count],
    });
    for (const server of servers)
      if (server.status === 'present') session.dispatch('GUILD_CREATE', wholeServerPayload(server));
  }

  private resume(socket: WebSocket, { session_id, seq }: z.infer<typeof resume>): void {
    const session = this.sessions.get(session_id);
    const firstMissed = session ? session.backlog.length - (session.sequence - seq) : -1;
    if (!session || firstMissed < 0)
      return void socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    session.socket = socket;
    for (const event of session.backlog.slice(firstMissed)) socket.send(event);
    session.dispatch('RESUMED', {});
  }
}
