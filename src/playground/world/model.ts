import type { ChannelType, InteractionResponseType, InteractionType } from 'discord.js';
import type { Choice } from '../schemas/commands.ts';
import type { Row } from '../schemas/components.ts';
import type { ModalBody } from '../schemas/modals.ts';

export interface User {
  readonly id: string;
  name: string;
  locale: string;
  /** Holds the Managers role in every server. */
  managesServer: boolean;
  acceptsDirectMessages: boolean;
  /** Has added the app to their own account. */
  installedApp: boolean;
  /** Made up to fill a party. Nobody can act as them, or pick them from a list. */
  isGuest?: boolean;
}

export const BOT: User = {
  id: '1100000000000000001',
  name: 'Shortfuse',
  locale: 'en-US',
  managesServer: false,
  acceptsDirectMessages: false,
  installedApp: false,
};

export interface Server {
  readonly id: string;
  readonly name: string;
  readonly channels: Set<Channel>;
  readonly roles: Map<string, Role>;
  readonly everyone: Role;
  readonly managers: Role;
  /** Every user is a plain member of every server, unless this says otherwise. */
  readonly members: Map<User, Member>;
  /** Only a Community server has one. */
  locale?: string;
  /** How the bot finds the server. */
  status: 'present' | 'outage' | 'removed';
  /** When it added the bot, unless that was long ago. */
  joinedAt?: number;
  /** Where Discord greets new members. */
  systemChannel?: Channel;
  uploadsLimited?: boolean;
  blockedByAutoMod?: RegExp;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly position: number;
  readonly mentionable: boolean;
  /** The bot's own role, which nobody can give or take. */
  readonly managed: boolean;
  permissions: bigint;
}

export interface Member {
  roles: Role[];
  timedOutUntil?: number;
  /** Left, or was banned. */
  gone?: boolean;
}

export interface Channel {
  readonly id: string;
  readonly type: ChannelType;
  /** For a direct message or a group chat, `world.direct`. */
  readonly server: Server;
  /** Oldest first, private ones included. */
  readonly messages: Map<string, Message>;
  readonly thread?: Thread;
  /** Who is in a direct message or a group chat. */
  readonly recipients?: Set<User>;
  /** Permission bits that overwrites take from users and roles. A thread follows its parent's. */
  readonly deniedTo: Map<User | Role, bigint>;
  name: string;
  lastMessageId: string | null;
}

export interface Thread {
  readonly parent: Channel;
  readonly owner: User;
  /** Who can see it, if it is private. */
  readonly members: Set<User>;
  readonly autoArchiveMinutes: number;
  archived: boolean;
  locked: boolean;
}

/** Or a text file, which has no width or height. */
export interface Picture {
  readonly id: string;
  readonly name: string;
  readonly alt?: string;
  readonly type: 'image/png' | 'image/gif' | 'text/plain; charset=utf-8';
  readonly width?: number;
  readonly height?: number;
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
}

export interface Cause {
  readonly id: string;
  readonly user: User;
  readonly commandName?: string;
  /** The user whose own install of the app allowed it. */
  readonly installer?: User;
}

export interface Answer {
  type: InteractionResponseType;
  /** The new message, or the one whose control was used. */
  message?: Message;
  choices?: Choice[];
  modal?: Modal;
}

export interface Interaction extends Cause {
  readonly type: InteractionType;
  readonly channel: Channel;
  readonly createdAt: number;
  /** What `@original` means: the clicked message, until a reply takes its place. */
  originalId?: string;
  answered: boolean;
  followUps: number;
  /** Set while the user's client still waits. */
  deliver?: (answer?: Answer) => void;
}

/** A form that is open in a user's client. `message` is the one whose control opened it. */
export type Modal = ModalBody & { channel: Channel; message?: Message };
