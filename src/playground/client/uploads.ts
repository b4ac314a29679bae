import { randomUUID } from 'node:crypto';
import { PermissionFlagsBits } from 'discord.js';
import type { Upload } from '../api/request.ts';
import type { Channel, User } from '../world/model.ts';
import { may } from '../world/permissions.ts';
import { Refusal } from '../world/refusal.ts';
import type { World } from '../world/world.ts';
import { FILE_SIZE_LIMIT } from './interactions.ts';

/** Takes a user's file for a command's option. The bot gets only its description, with a signed address. */
export function attach(world: World, user: User, channel: Channel, { name, data }: Upload) {
  if (!may(channel, user, PermissionFlagsBits.AttachFiles)) throw new Refusal('cannotAttach');
  if (data.length > FILE_SIZE_LIMIT) throw new Refusal('fileTooLarge');
  const id = world.newId();
  const filename = name.replace(/[^\w.-]+/g, '_');
  const path = `/ephemeral-attachments/${channel.id}/${id}/${filename}?hm=${randomUUID()}`;
  world.uploads.set(path, data);
  const url = world.origin + path;
  return { id, filename, size: data.length, url, proxy_url: url, ephemeral: true };
}
