import { EventEmitter } from 'node:events';
import { ChannelType, PermissionsBitField, type PermissionsString, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { atMost } from '../../lib/at-most.ts';
import type { Command } from '../schemas/commands.ts';
import { newApplication } from './application.ts';
import { Members } from './members.ts';
import {
  BOT,
  type Channel,
  type Interaction,
  type Message,
  type Role,
  type Server,
  type Thread,
  type User,
} from './model.ts';
import { channelPayload, messagePayload, serverPayload, wholeServerPayload } from './payloads.ts';
import { canSee } from './permissions.ts';
import {
  CHANNEL_TYPES,
  type ChannelParts,
  newChannel,
  newServer,
  type ThreadTraits,
  threadParts,
} from './places.ts';

const PRIVATE_MESSAGES_KEPT = 50;
const ONE_MILLISECOND = 1n << 22n;

/** Ids that are worked out from a server's or a user's, so that they are the same on each start. */
const MANAGERS_ID_OFFSET = ONE_MILLISECOND - 1n;
const DIRECT_CHANNEL_ID_OFFSET = 10n ** 16n;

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
  readonly members = new Members(this);
  readonly application = newApplication();
  /** Holds direct messages and group chats, as Discord's own links do: /channels/@me/… */
  readonly direct = newServer('@me', 'Direct Messages', '@managers');
  /** The latest, by token. */
  readonly interactions = new LRUCache<string, Interaction>({ ...atMost(50_000) });
  /** The latest files that users attached to commands, by their signed paths. */
  readonly uploads = new LRUCache<string, Buffer>({ max: 100 });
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

  /** The nth user, server or channel has the same id on each start. */
  addUser(name: string, traits: Partial<User> = {}): User {
    const id = String(1_200_000_000_000_000_001n + BigInt(this.users.size));
    const plain = { locale: 'en-US', managesServer: false, acceptsDirectMessages: true, installedApp: false };
    const user = { id, name, ...plain, ...traits };
    this.users.set(id, user);
    return user;
  }

  /** The nth server, counted from 0, falls to shard n modulo the shard count. A locale makes it a Community one. */
  addServer(name: string, locale?: string, status: Server['status'] = 'present'): Server {
    const id = (720_720n * 400_000n + BigInt(this.servers.size)) * ONE_MILLISECOND;
    const server = { ...newServer(String(id), name, String(id + MANAGERS_ID_OFFSET)), locale, status };
    this.servers.set(server.id, server);
    this.announce(server, 'GUILD_CREATE', wholeServerPayload(server));
    return server;
  }

  addChannel(server: Server, name: string, kind: keyof typeof CHANNEL_TYPES = 'text'): Channel {
    const id = String(BigInt(server.id) + ++this.channelsMade);
    return this.open({ id, server, name, type: CHANNEL_TYPES[kind] });
  }

  /** A thread or a forum's post. It is the bot's, unless it has another owner. */
  addThread(parent: Channel, name: string, traits: ThreadTraits = {}): Channel {
    return this.open({ id: traits.id ?? this.newId(), name, ...threadParts(parent, traits) });
  }

  /** The user's direct messages with the bot. */
  directChannel(user: User): Channel {
    const id = String(BigInt(user.id) + DIRECT_CHANNEL_ID_OFFSET);
    const parts = { id, name: BOT.name, server: this.direct, recipients: new Set([user, BOT]) };
    return this.channels.get(id) ?? this.open({ ...parts, type: ChannelType.DM });
  }

  addGroupChat(name: string, users: User[]): Channel {
    const id = String(BigInt(BOT.id) + DIRECT_CHANNEL_ID_OFFSET + ++this.channelsMade);
    const parts = { id, name, server: this.direct, recipients: new Set(users) };
    return this.open({ ...parts, type: ChannelType.GroupDM });
  }

  updateThread(channel: Channel, change: Partial<Pick<Thread, 'archived' | 'locked'>>): void {
    if (!channel.thread) throw new TypeError(`#${channel.name} is no thread`);
    Object.assign(channel.thread, change);
    this.announceChannel(channel, 'UPDATE');
  }

  /** A channel's threads go with it, without events of their own. */
  deleteChannel(channel: Channel): void {
    for (const each of channel.server.channels) {
      if (each !== channel && each.thread?.parent !== channel) continue;
      channel.server.channels.delete(each);
      this.channels.delete(each.id);
      each.messages.clear();
    }
    this.announceChannel(channel, 'DELETE');
  }

  /** Sets the whole list of what a user or a role may not do in a channel and its threads. */
  deny(channel: Channel, whom: User | Role, permissions: PermissionsString[]): void {
    const target = channel.thread?.parent ?? channel;
    target.deniedTo.set(whom, PermissionsBitField.resolve(permissions));
    this.announceChannel(target, 'UPDATE');
  }

  denyBot(channel: Channel, permissions: PermissionsString[]): void {
    this.deny(channel, BOT, permissions);
  }

  setServerStatus(server: Server, status: Server['status']): void {
    server.status = status;
    if (status === 'present') this.emit('dispatch', server, 'GUILD_CREATE', wholeServerPayload(server));
    else {
      const unavailable = status === 'outage' || undefined;
      this.emit('dispatch', server, 'GUILD_DELETE', { id: server.id, unavailable });
    }
  }

  /** With a locale it becomes a Community server, and without one it stops being one. */
  setServerLocale(server: Server, locale?: string): void {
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
      this.addToThread(channel, message.pinged);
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

  /** As a moderator's purge does: with one event for them all. */
  purge(channel: Channel, messages: Pick<Message, 'id'>[]): void {
    const ids = messages.map(({ id }) => id);
    for (const id of ids) channel.messages.delete(id);
    this.report(channel, 'MESSAGE_DELETE_BULK', { ids });
    this.emit('change');
  }

  /** Oldest first. */
  visible(channel: Channel, user: User): Message[] {
    return [...channel.messages.values()].filter(({ privateTo }) => !privateTo || privateTo === user);
  }

  announce(server: Server, name: string, data: object): void {
    if (server.status === 'present') this.emit('dispatch', server, name, data);
    this.emit('change');
  }

  /** Private messages live only in a user's client, which does not keep them for ever. */
  private rememberPrivate(user: User, { id, channel }: Message): void {
    const kept = this.privateMessages.get(user) ?? [];
    this.privateMessages.set(user, kept);
    kept.push({ id, channel });
    for (const oldest of kept.splice(0, kept.length - PRIVATE_MESSAGES_KEPT)) this.deleteMessage(oldest);
  }

  /** A mention brings its user into a private thread. */
  private addToThread(channel: Channel, ids: readonly string[]): void {
    if (channel.type !== ChannelType.PrivateThread) return;
    const wasHidden = !canSee(channel, BOT);
    for (const user of ids.flatMap((id) => this.user(id) ?? [])) channel.thread?.members.add(user);
    if (wasHidden) this.announceChannel(channel, 'CREATE');
  }

  private open(parts: ChannelParts): Channel {
    const channel = newChannel(parts);
    this.channels.set(channel.id, channel);
    channel.server.channels.add(channel);
    this.announceChannel(channel, 'CREATE');
    return channel;
  }

  /** The bot hears of all of a server's channels, but only of the threads that it can see. */
  private announceChannel(channel: Channel, what: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    const { server, thread, recipients } = channel;
    if (recipients || (thread && !canSee(channel, BOT))) this.emit('change');
    else this.announce(server, `${thread ? 'THREAD' : 'CHANNEL'}_${what}`, channelPayload(channel));
  }

  /** The bot hears of messages only where it can see them. */
  private report(channel: Channel, name: string, data: object): void {
    if (!canSee(channel, BOT)) return;
    const serverId = channel.recipients ? undefined : channel.server.id;
    this.announce(channel.server, name, { ...data, channel_id: channel.id, guild_id: serverId });
  }
}
