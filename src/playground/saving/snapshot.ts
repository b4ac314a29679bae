import { ChannelType } from 'discord.js';
import { TOKEN_LIFETIME } from '../client/interactions.ts';
import { BOT, type Channel, type Message, type Picture } from '../world/model.ts';
import type { World } from '../world/world.ts';
import type { Snapshot } from './format.ts';

const MESSAGES_KEPT = 500;
const THREADS_KEPT = 100;
const PICTURE_BYTES_KEPT = 50 * 2 ** 20;

export function takeSnapshot(world: World): { saved: Snapshot; pictures: Picture[] } {
  const servers = [...world.servers.values()];
  const { threads, messages } = mostRecent([...world.channels.values()]);
  const saved = {
    locales: Object.fromEntries(
      [...world.users.values(), ...servers].map((it) => [it.id, it.locale ?? null]),
    ),
    joinedAt: Object.fromEntries(servers.map((it) => [it.id, it.joinedAt])),
    roles: servers.flatMap((server) =>
      [...server.members].map(([user, { roles }]) => ({
        server: server.id,
        user: user.id,
        roles: roles.map((it) => it.id),
      })),
    ),
    threads: threads.flatMap(threadRecord),
    messages: messages.map(messageRecord),
    interactions: interactionRecords(world),
  };
  return { saved, pictures: messages.flatMap(({ pictures }) => pictures) };
}

/** Whatever changed last is kept first, so that a match in play outlasts a finished one. */
function mostRecent(channels: Channel[]): { threads: Channel[]; messages: Message[] } {
  const changedAt = ({ editedAt, createdAt }: Message) => editedAt ?? createdAt;
  const newestFirst = channels
    .flatMap(({ messages }) => [...messages.values()].filter(({ thinking }) => !thinking))
    .reverse()
    .sort((a, b) => changedAt(b) - changedAt(a));
  const empty = channels.filter(({ messages }) => !messages.size);
  const byActivity = new Set([...empty.slice(-1), ...newestFirst.map(({ channel }) => channel), ...empty]);
  const threads = [...byActivity].filter(({ thread }) => thread).slice(0, THREADS_KEPT);
  let bytes = 0;
  const messages = newestFirst
    .filter(({ channel }) => !channel.thread || threads.includes(channel))
    .slice(0, MESSAGES_KEPT)
    .filter(({ pictures }) => {
      for (const { data } of pictures) bytes += data.length;
      return bytes <= PICTURE_BYTES_KEPT;
    });
  return { threads: threads.sort(byId), messages: messages.sort(byId) };
}

function byId(a: { id: string }, b: { id: string }): number {
  return Number(BigInt(a.id) - BigInt(b.id));
}

function threadRecord({ id, name, type, thread }: Channel): Snapshot['threads'] {
  if (!thread) return [];
  const { parent, members, archived, locked } = thread;
  const isPrivate = type === ChannelType.PrivateThread;
  return [
    { id, name, parent: parent.id, isPrivate, members: [...members].map((it) => it.id), archived, locked },
  ];
}

function messageRecord({
  channel,
  author,
  privateTo,
  cause,
  pictures,
  ...plain
}: Message): Snapshot['messages'][number] {
  return {
    ...plain,
    channel: channel.id,
    author: author.id,
    privateTo: privateTo?.id,
    cause: cause && { ...cause, user: cause.user.id, installer: cause.installer?.id },
    pictures: pictures.map(({ data: _, ...described }) => described),
  };
}

/** Discord honours a token whether or not the bot has restarted. */
function interactionRecords(world: World): Snapshot['interactions'] {
  return [...world.interactions.entries()]
    .filter(([, it]) => it.answered && it.originalId && world.now() - it.createdAt <= TOKEN_LIFETIME)
    .map(([token, { user, channel, installer, ...plain }]) => ({
      ...{ ...plain, token },
      ...{ user: user.id, channel: channel.id, installer: installer?.id },
    }));
}

/** Fills a world that has its users, servers and channels, before any bot connects. */
export function applySnapshot(
  world: World,
  saved: Snapshot,
  readPicture: (id: string) => Buffer | undefined,
): void {
  const user = (userId: string) => world.user(userId) ?? BOT;
  for (const each of world.users.values()) each.locale = saved.locales[each.id] ?? each.locale;
  for (const server of world.servers.values()) {
    if (server.id in saved.locales) server.locale = saved.locales[server.id] ?? undefined;
    server.joinedAt = saved.joinedAt?.[server.id] ?? server.joinedAt;
  }
  for (const held of saved.roles) {
    const server = world.servers.get(held.server);
    server?.members.set(user(held.user), { roles: held.roles.flatMap((it) => server.roles.get(it) ?? []) });
  }
  for (const { parent, name, members, ...traits } of saved.threads) {
    const channel = world.channels.get(parent);
    if (channel) world.addThread(channel, name, { ...traits, members: members.map(user) });
  }
  for (const { cause, privateTo, ...message } of saved.messages) {
    const channel = world.channels.get(message.channel);
    if (!channel) continue;
    world.post({
      ...message,
      channel,
      author: user(message.author),
      privateTo: world.users.get(privateTo ?? ''),
      cause: cause && { ...cause, user: user(cause.user), installer: world.users.get(cause.installer ?? '') },
      pictures: message.pictures.flatMap((picture) => {
        const data = readPicture(picture.id);
        return data ? { ...picture, data } : [];
      }),
    });
  }
  for (const { token, ...it } of saved.interactions ?? []) {
    const channel = world.channels.get(it.channel);
    const people = { user: user(it.user), installer: world.users.get(it.installer ?? '') };
    if (channel) world.interactions.set(token, { ...it, ...people, channel, answered: true });
  }
  // Last, since a message reopens its thread.
  for (const { id: threadId, archived, locked } of saved.threads) {
    const thread = world.channels.get(threadId);
    if (thread) world.updateThread(thread, { archived, locked });
  }
}
