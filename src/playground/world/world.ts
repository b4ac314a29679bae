import { EventEmitter } from 'node:events';
import { PermissionFlagsBits, PermissionsBitField, type PermissionsString, SnowflakeUtil } from 'discord.js';
import type { Command } from './commands.ts';
import type { Channel, Message, Server, Thread, User } from './model.ts';
import { BOT, channelPayload, messagePayload, serverPayload } from './payloads.ts';
import { botMay } from './permissions.ts';

const PRIVATE_MESSAGES_KEPT = 50;
const ONE_MILLISECOND = 1n << 22n;

type NewMessage = Pick<Message, 'channel' | 'author'> & Partial<Message>;

interface Events {
  /** For the shard that holds the server. */
  dispatch: [server: Server, name: string, data: object];
  posted: [message: Message];
  /** Something that a user can see has changed. */
  change: [];
}

/** Everything that exists on the stand-in. It checks nothing: the API and the client do. */
export class World extends EventEmitter<Events> {
  readonly users = new Map<string, User>();
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  commands: Command[] = [];
  private readonly privateMessages = new Map<User, Pick<Message, 'id' | 'channel'>[]>();
  private lastId = 0n;
  private channelsMade = 0n;

  constructor(
    readonly origin: string,
    readonly now: () => number,
  ) {
    super();
  }

  /** A snowflake of this moment, so that none repeats after a restart. */
  newId(): string {
    const present = (BigInt(Math.floor(this.now())) - SnowflakeUtil.epoch) * ONE_MILLISECOND;
    this.lastId = present > this.lastId ? present : this.lastId + 1n;
    return String(this.lastId);
  }

  /** Every user is a member of every server. The nth user, server or channel has the same id on each start. */
  addUser(name: string, traits: Partial<Pick<User, 'locale' | 'managesServer'>> = {}): User {
    const id = String(1_200_000_000_000_000_001n + BigInt(this.users.size));
    const user = { id, name, locale: 'en-US', managesServer: false, ...traits };
    this.users.set(id, user);
    return user;
  }

  /** The nth server, counted from 0, falls to shard n modulo the shard count. */
  addServer(name: string, locale = 'en-US'): Server {
    const id = String((720_720n * 400_000n + BigInt(this.servers.size)) * ONE_MILLISECOND);
    const server: Server = { id, name, locale, status: 'present', channels: new Set() };
    this.servers.set(id, server);
    this.announce(server, 'GUILD_CREATE', serverPayload(server));
    return server;
  }

  addChannel(server: Server, name: string): Channel {
    const id = String(BigInt(server.id) + ++this.channelsMade);
    return this.open({ id, server, name }, 'CHANNEL_CREATE');
  }

  addThread(parent: Channel, id: string, name: string, autoArchiveMinutes: number): Channel {
    const thread = { parent, autoArchiveMinutes, archived: false, locked: false };
    return this.open({ id, server: parent.server, name, thread }, 'THREAD_CREATE');
  }

  updateThread(channel: Channel, change: Partial<Pick<Thread, 'archived' | 'locked'>>): void {
    if (!channel.thread) throw new TypeError(`#${channel.name} is no thread`);
    Object.assign(channel.thread, change);
    this.announce(channel.server, 'THREAD_UPDATE', channelPayload(channel));
  }

  /** A channel's threads go with it, without events of their own. */
  deleteChannel(channel: Channel): void {
    for (const each of channel.server.channels) {
      if (each !== channel && each.thread?.parent !== channel) continue;
      channel.server.channels.delete(each);
      this.channels.delete(each.id);
      each.messages.clear();
    }
    const event = channel.thread ? 'THREAD_DELETE' : 'CHANNEL_DELETE';
    this.announce(channel.server, event, channelPayload(channel));
  }

  /** Sets the whole list of what the bot may not do in a channel and its threads. */
  denyBot(channel: Channel, permissions: PermissionsString[]): void {
    const target = channel.thread?.parent ?? channel;
    target.denied = PermissionsBitField.resolve(permissions);
    this.announce(target.server, 'CHANNEL_UPDATE', channelPayload(target));
  }

  setServerStatus(server: Server, status: Server['status']): void {
    server.status = status;
    if (status === 'present') this.emit('dispatch', server, 'GUILD_CREATE', serverPayload(server));
    else {
      const unavailable = status === 'outage' || undefined;
      this.emit('dispatch', server, 'GUILD_DELETE', { id: server.id, unavailable });
    }
  }

  setServerLocale(server: Server, locale: string): void {
    server.locale = locale;
    this.announce(server, 'GUILD_UPDATE', serverPayload(server));
  }

  user(id: string): User | undefined {
    return id === BOT.id ? BOT : this.users.get(id);
  }

  post(parts: NewMessage): Message {
    const blank = { content: '', rows: [], pictures: [], pinged: [] };
    const message = { id: this.newId(), createdAt: this.now(), ...blank, ...parts };
    const { channel, privateTo } = message;
    if (privateTo) this.rememberPrivate(privateTo, message);
    else {
      channel.lastMessageId = message.id;
      if (channel.thread?.archived) this.updateThread(channel, { archived: false });
      this.report(channel, 'MESSAGE_CREATE', messagePayload(message, this.origin));
    }
    this.store(message);
    this.emit('posted', message);
    return message;
  }

  store(message: Message): Message {
    message.channel.messages.set(message.id, message);
    this.emit('change');
    return message;
  }

  deleteMessage({ channel, id }: Pick<Message, 'id' | 'channel'>): void {
    const message = channel.messages.get(id);
    channel.messages.delete(id);
    if (message && !message.privateTo) this.report(channel, 'MESSAGE_DELETE', { id });
    this.emit('change');
  }

  /** Oldest first. */
  visible(channel: Channel, user: User): Message[] {
    return [...channel.messages.values()].filter(({ privateTo }) => !privateTo || privateTo === user);
  }

  /** Private messages live only in a user's client, which does not keep them for ever. */
  private rememberPrivate(user: User, { id, channel }: Message): void {
    const kept = this.privateMessages.get(user) ?? [];
    this.privateMessages.set(user, kept);
    kept.push({ id, channel });
    for (const oldest of kept.splice(0, kept.length - PRIVATE_MESSAGES_KEPT)) this.deleteMessage(oldest);
  }

  private open(parts: Pick<Channel, 'id' | 'server' | 'name' | 'thread'>, event: string): Channel {
    const channel: Channel = { ...parts, messages: new Map(), denied: 0n, lastMessageId: null };
    this.channels.set(channel.id, channel);
    channel.server.channels.add(channel);
    this.announce(channel.server, event, channelPayload(channel));
    return channel;
  }

  /** The bot hears of messages only where it can see them. */
  private report(channel: Channel, name: string, data: object): void {
    if (!botMay(channel, PermissionFlagsBits.ViewChannel)) return;
    this.announce(channel.server, name, { ...data, channel_id: channel.id, guild_id: channel.server.id });
  }

  private announce(server: Server, name: string, data: object): void {
    if (server.status === 'present') this.emit('dispatch', server, name, data);
    this.emit('change');
  }
}
