// Turns the body of a create or an edit into the parts of a message.
import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { z } from 'zod';
import { ApiError, checked, invalidBody } from '../api/errors.ts';
import type { Upload } from '../api/request.ts';
import { FILE_SIZE_LIMIT } from '../client/interactions.ts';
import { rows } from '../schemas/components.ts';
import { snowflake, text } from '../schemas/fields.ts';
import { BOT, type Channel, type Message, type Picture } from '../world/model.ts';
import { appPermissions, isLockedFor, isMember, may } from '../world/permissions.ts';
import type { World } from '../world/world.ts';

const KNOWN_FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

const unsupported = z.never('The stand-in does not take this field').optional();

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]),
    users: z.array(snowflake).max(100).default([]),
    roles: z.array(snowflake).max(100).default([]),
  })
  .refine(
    (it) => it.parse.every((kind) => kind === 'everyone' || it[kind].length === 0),
    'A kind of mention is either parsed or listed, not both',
  );

const messageBody = z.object({
  content: text(0, 2000).nullish(),
  components: rows.nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: text(0, 1024).nullish() }))
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => !(flags & ~KNOWN_FLAGS), 'The stand-in does not take this flag')
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  embeds: z.array(z.unknown()).max(0, 'The stand-in takes no embeds').nullish(),
  message_reference: unsupported,
  sticker_ids: unsupported,
  poll: unsupported,
});

export type Draft = z.infer<typeof messageBody> & { uploads: Map<string, Upload> };

export function readDraft(body: unknown, uploads: Map<string, Upload>): Draft {
  return { ...checked(messageBody, body ?? {}), uploads };
}

type Answering = Pick<Message, 'cause' | 'privateTo'>;
type Parts = Pick<Message, 'content' | 'rows' | 'pictures'>;

export function postDraft(world: World, channel: Channel, draft: Draft, answering: Answering = {}): Message {
  if (isLockedFor(channel, BOT) && !answering.privateTo) throw new ApiError(160005);
  const parts = applied(world, draft, { channel, content: '', rows: [], pictures: [], ...answering });
  const pinged = mentioned(draft, answering.cause ? ['users'] : ['users', 'roles', 'everyone']).filter(
    (id) => (answering.privateTo ? answering.privateTo.id === id : mayPing(world, channel, id)),
  );
  return world.post({ channel, author: BOT, ...parts, ...answering, pinged });
}

export function editWithDraft(world: World, message: Message, draft: Draft): Message {
  if (message.channel.thread?.archived && !message.privateTo) throw new ApiError(50083);
  const editedAt = message.thinking ? undefined : world.now();
  return world.store({ ...message, ...applied(world, draft, message), editedAt, thinking: false });
}

/** A field that is left out stays as it was; null clears it. */
function applied(world: World, draft: Draft, old: Parts & Pick<Message, 'channel' | 'privateTo'>): Parts {
  const { uploadsLimited, blockedByAutoMod } = old.channel.server;
  if (uploadsLimited && draft.uploads.size) throw new ApiError(400001);
  const mayAttach =
    isMember(old.channel.server, BOT) || appPermissions(old.channel) & PermissionFlagsBits.AttachFiles;
  if (!mayAttach && draft.uploads.size) throw new ApiError(50013);
  if (!old.privateTo && blockedByAutoMod?.test(draft.content ?? '')) throw new ApiError(200000);
  const parts = {
    content: draft.content === undefined ? old.content : (draft.content ?? '').trim(),
    rows: draft.components === undefined ? old.rows : (draft.components ?? []),
    pictures: picturesAfter(world, draft, old.pictures),
  };
  if (parts.pictures.length > 10) throw invalidBody(['attachments'], 'Must be 10 or fewer in length');
  if (!parts.content && !parts.rows.length && !parts.pictures.length) throw new ApiError(50006);
  return parts;
}

function picturesAfter(world: World, { attachments, uploads }: Draft, old: readonly Picture[]): Picture[] {
  if (attachments === undefined) return [...old, ...[...uploads.values()].map((it) => picture(world, it))];
  return (attachments ?? []).map(({ id, description }, index) => {
    const upload = uploads.get(id);
    const found = upload ? picture(world, upload) : old.find((each) => each.id === id);
    if (!found) throw invalidBody(['attachments', index], 'Attachment data not found');
    return { ...found, alt: description ?? found.alt };
  });
}

function picture(world: World, { name, data }: Upload): Picture {
  if (data.length > FILE_SIZE_LIMIT) throw new ApiError(50045);
  const file = { id: world.newId(), name, data };
  const signature = data.length >= 24 ? data.toString('latin1', 0, 4) : '';
  if (signature === '\x89PNG')
    return { ...file, type: 'image/png', width: data.readUInt32BE(16), height: data.readUInt32BE(20) };
  if (signature === 'GIF8')
    return { ...file, type: 'image/gif', width: data.readUInt16LE(6), height: data.readUInt16LE(8) };
  if (/\.(js|txt)$/.test(name)) return { ...file, type: 'text/plain; charset=utf-8' };
  throw invalidBody(['files'], 'The stand-in takes only PNG, GIF and text files');
}

/** A mention that is not allowed is shown all the same, and notifies nobody. */
function mayPing(world: World, channel: Channel, id: string): boolean {
  const role = channel.server.roles.get(id);
  if (!role && /\d/.test(id)) return world.user(id) !== undefined;
  return role?.mentionable || may(channel, BOT, PermissionFlagsBits.MentionEveryone);
}

function mentioned(draft: Draft, parsedByDefault: z.infer<typeof allowedMentions>['parse']): string[] {
  if ((draft.flags ?? 0) & MessageFlags.SuppressNotifications) return [];
  const allowed = draft.allowed_mentions ?? { parse: parsedByDefault, users: [], roles: [] };
  const found = new Set<string>();
  for (const [, mark, id = '', crowd] of draft.content?.matchAll(/<@([!&]?)(\d+)>|@(everyone|here)/g) ?? []) {
    const kind = crowd ? 'everyone' : mark === '&' ? 'roles' : 'users';
    if (allowed.parse.includes(kind) || (kind !== 'everyone' && allowed[kind].includes(id)))
      found.add(crowd ?? id);
  }
  return [...found];
}
