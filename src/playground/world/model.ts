import type { Row } from './components.ts';

export interface User {
  readonly id: string;
  name: string;
  locale: string;
  managesServer: boolean;
}

export interface Server {
  readonly id: string;
  readonly name: string;
  readonly channels: Set<Channel>;
  locale: string;
  /** How the bot finds the server. */
  status: 'present' | 'outage' | 'removed';
}

export interface Channel {
  readonly id: string;
  readonly server: Server;
  /** Oldest first, private ones included. */
  readonly messages: Map<string, Message>;
  readonly thread?: Thread;
  name: string;
  /** Permission bits that an overwrite takes from the bot. A thread follows its parent's. */
  denied: bigint;
  lastMessageId: string | null;
}

export interface Thread {
  readonly parent: Channel;
  readonly autoArchiveMinutes: number;
  archived: boolean;
  locked: boolean;
}

export interface Picture {
  readonly id: string;
  readonly name: string;
  readonly alt?: string;
  readonly type: 'image/png' | 'image/gif';
  readonly width: number;
  readonly height: number;
  readonly data: Buffer;
}

/** One version of a message: an edit stores a new object. */
export interface Message {
  readonly id: string;
  readonly channel: Channel;
  readonly author: User;
  readonly createdAt: number;
  readonly content: string;
  readonly rows: readonly Row[];
  readonly pictures: readonly Picture[];
  /** Whom it notified: ids of users and roles, `everyone`, `here`. */
  readonly pinged: readonly string[];
  readonly editedAt?: number;
  /** The only user who sees an ephemeral message. */
  readonly privateTo?: User;
  /** The placeholder of a deferred reply, until its first edit. */
  readonly thinking?: boolean;
  /** The interaction that it answers. */
  readonly cause?: Cause;
  /** Discord's own line about a thread that was started without a message. */
  readonly announces?: Channel;
}

export interface Cause {
  readonly id: string;
  readonly user: User;
  readonly commandName?: string;
}

/** What Discord's own client would not let a user do. */
export class Refusal extends Error {}
