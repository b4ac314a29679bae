// What the playground keeps across a restart. Later releases must still read it: add only optional fields.
import { z } from 'zod';
import { rows } from '../schemas/components.ts';
import { snowflake as id } from '../schemas/fields.ts';

const savedPicture = z.object({
  id,
  name: z.string(),
  alt: z.string().optional(),
  type: z.literal(['image/png', 'image/gif', 'text/plain; charset=utf-8']),
  width: z.int().optional(),
  height: z.int().optional(),
});

const savedCause = z.object({ id, user: id, commandName: z.string().optional(), installer: id.optional() });

const savedMessage = z.object({
  id,
  channel: id,
  author: id,
  createdAt: z.number(),
  editedAt: z.number().optional(),
  content: z.string(),
  rows: rows.readonly(),
  pictures: z.array(savedPicture),
  pinged: z.array(z.string()).readonly(),
  privateTo: id.optional(),
  cause: savedCause.optional(),
});

const savedThread = z.object({
  id,
  parent: id,
  name: z.string(),
  isPrivate: z.boolean(),
  members: z.array(id),
  archived: z.boolean(),
  locked: z.boolean(),
});

const savedInteraction = savedCause.extend({
  token: z.string(),
  type: z.int(),
  channel: id,
  createdAt: z.number(),
  originalId: id.optional(),
  followUps: z.int(),
});

export const snapshot = z.object({
  /** By the id of the user or the server. */
  locales: z.record(id, z.string().nullable()),
  /** When each server added the bot. */
  joinedAt: z.record(id, z.number().optional()).optional(),
  roles: z.array(z.object({ server: id, user: id, roles: z.array(id) })),
  threads: z.array(savedThread),
  messages: z.array(savedMessage),
  interactions: z.array(savedInteraction).optional(),
});

export type Snapshot = z.infer<typeof snapshot>;
