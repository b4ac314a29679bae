import { ButtonStyle, ComponentType, TextInputStyle } from 'discord.js';
import { offeredCommands } from '../client/installs.ts';
import { mentionables, selectOptions } from '../client/selects.ts';
import type { Guests } from '../guests/guests.ts';
import type {
  ButtonView,
  ChannelView,
  Form,
  MessageView,
  Person,
  Press,
  SelectView,
  ServerView,
  View,
} from '../page/kit/protocol.ts';
import { invocablesOf, localName } from '../schemas/commands.ts';
import type { Control } from '../schemas/components.ts';
import type { Modal } from '../world/model.ts';
import { BOT, type Channel, type Message, type Server, type User } from '../world/model.ts';
import { picturePath } from '../world/payloads.ts';
import { canSee, rolesOf } from '../world/permissions.ts';
import { textsIn } from '../world/texts.ts';
import type { World } from '../world/world.ts';
import { linkedPlace, markup } from './markup.ts';
import type { ReadMarks } from './read-marks.ts';

const MESSAGES_SHOWN = 50;

interface Viewpoint {
  world: World;
  readMarks: ReadMarks;
  guests: Guests;
  me: User;
  channel: Channel;
  linkedId?: string;
  presses: Press[];
}

/** All that one user sees in one channel. */
export function viewOf(from: Viewpoint): View {
  const { world, me, channel } = from;
  const [firstCommand] = offeredCommands(world, me, channel);
  const messages = world.visible(channel, me);
  const linked = messages.findIndex(({ id }) => id === from.linkedId);
  const count = Math.max(MESSAGES_SHOWN, linked < 0 ? 0 : messages.length - linked);
  return {
    labels: textsIn(me.locale).labels,
    me: { ...person(me), locale: me.locale },
    people: [...world.users.values()]
      .filter(({ isGuest }) => !isGuest)
      .map((user) => ({ ...person(user), managesServer: user.managesServer })),
    server: channel.recipients ? undefined : { name: channel.server.name, locale: channel.server.locale },
    servers: [...world.servers.values(), world.direct].flatMap((server) => serverView(from, server)),
    channel: channelView(from, channel),
    firstCommand: firstCommand && localName(firstCommand, me.locale),
    guests: firstCommand && from.guests.stateIn(channel),
    messages: messages.slice(-count).map((message) => messageView(from, message)),
  };
}

export function formView({ title, components }: Modal): Form {
  const fields = components.map(({ label, description, component: input }) => ({
    label,
    description,
    name: input.custom_id,
    value: input.value,
    placeholder: input.placeholder,
    isParagraph: input.style === TextInputStyle.Paragraph,
    required: input.required,
    minLength: input.min_length,
    maxLength: input.max_length,
  }));
  return { title, fields };
}

function person(user: User): Person {
  return { id: user.id, name: user.name, isBot: user === BOT };
}

function serverView(from: Viewpoint, server: Server): ServerView[] {
  const { world, me } = from;
  const all = [...server.channels].filter((each) => canSee(each, me));
  const channels = all
    .filter(({ thread }) => !thread)
    .flatMap((parent) => [parent, ...all.filter(({ thread }) => thread?.parent === parent)])
    .filter((each) => each === from.channel || !each.thread?.archived)
    .map((each) => channelView(from, each));
  const name = server === world.direct ? textsIn(me.locale).labels.directMessages : server.name;
  return channels.length ? [{ name, channels }] : [];
}

function channelView({ readMarks, me }: Viewpoint, channel: Channel): ChannelView {
  const { id, name, thread, recipients } = channel;
  const unread = readMarks.unread(me, channel);
  return {
    id,
    name,
    kind: thread ? 'thread' : recipients ? 'direct' : 'channel',
    archived: Boolean(thread?.archived),
    unread: unread.length > 0,
    wantsMe: unread.some((it) => recipients?.has(BOT) || it.privateTo || pings(it, me)),
  };
}

function pings({ pinged, channel }: Message, user: User): boolean {
  return [user, ...rolesOf(channel.server, user)].some(({ id }) => pinged.includes(id));
}

function messageView(from: Viewpoint, message: Message): MessageView {
  const { world, me, presses } = from;
  const { cause } = message;
  const command = world.commands.flatMap(invocablesOf).find(({ name }) => name === cause?.commandName);
  const thread = world.channels.get(message.id);
  return {
    id: message.id,
    author: person(message.author),
    createdAt: message.createdAt,
    editedAt: message.editedAt,
    isPrivate: Boolean(message.privateTo),
    thinking: Boolean(message.thinking),
    pingsMe: pings(message, me),
    usedCommand: cause && command && { by: cause.user.name, name: localName(command, me.locale) },
    text: markup(message.content, world, me.locale),
    pictures: message.pictures.map((picture) => ({
      url: picturePath(message, picture),
      name: picture.name,
      alt: picture.alt ?? '',
      width: picture.width,
      height: picture.height,
    })),
    rows: message.rows.map((row) => row.components.map((each) => controlView(from, each))),
    thread: thread && thread !== message.channel ? channelView(from, thread) : undefined,
    waiting: presses.filter(({ messageId }) => messageId === message.id).map(({ customId }) => customId),
  };
}

function controlView({ world, channel, me }: Viewpoint, control: Control): ButtonView | SelectView {
  const { disabled = false } = control;
  if (control.type === ComponentType.Button) {
    const { custom_id: customId, url, label, emoji } = control;
    const style = String(ButtonStyle[control.style]).toLowerCase();
    return {
      kind: 'button',
      customId,
      url,
      place: linkedPlace(url ?? ''),
      label,
      emoji: emoji?.name,
      style,
      disabled,
    };
  }
  return {
    kind: 'select',
    customId: control.custom_id,
    placeholder: control.placeholder,
    multiple: control.max_values > 1,
    clearable: control.min_values === 0,
    options: selectOptions(control, mentionables(world, channel, me)),
    disabled,
  };
}
