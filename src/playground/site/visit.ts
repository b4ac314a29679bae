import { ApplicationCommandOptionType, Locale } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { at } from '../../lib/at.ts';
import type { Actions } from '../client/actions.ts';
import { offeredCommands } from '../client/installs.ts';
import { mentionables } from '../client/selects.ts';
import type { Guests } from '../guests/guests.ts';
import { coalesced } from '../lib/coalesced.ts';
import { readFrame } from '../lib/frames.ts';
import type { ChosenFile, Press, Request, Update } from '../page/kit/protocol.ts';
import type { Answer, Channel, Modal, User } from '../world/model.ts';
import { canSee } from '../world/permissions.ts';
import { Refusal } from '../world/refusal.ts';
import type { World } from '../world/world.ts';
import { type CommandScope, isCommand, readCommand } from './command-line.ts';
import type { ReadMarks } from './read-marks.ts';
import { suggest } from './suggestions.ts';
import { formView, viewOf } from './view.ts';

const id = z.string();
const request: z.ZodType<Request> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('look'), userId: id.optional(), channelId: id.optional() }),
  z.object({ kind: z.literal('jump'), channelId: id, messageId: id.optional() }),
  z.object({
    kind: z.literal('language'),
    of: z.enum(['user', 'server']),
    locale: z.enum(Locale).optional(),
  }),
  z.object({ kind: z.literal('suggest'), line: z.string() }),
  z.object({
    kind: z.literal('send'),
    line: z.string(),
    file: z.object({ name: z.string(), base64: z.string() }).optional(),
  }),
  z.object({ kind: z.literal('press'), messageId: id, customId: id, values: z.array(id).optional() }),
  z.object({ kind: z.literal('submit'), values: z.record(id, z.string()) }),
  z.object({ kind: z.literal('guests'), areWanted: z.boolean() }),
  z.object({ kind: z.literal('dismiss'), messageId: id }),
]);

export function scopeFor(world: World, user: User, channel: Channel): CommandScope {
  return {
    locale: user.locale,
    commands: offeredCommands(world, user, channel),
    members: mentionables(world, channel, user).members,
  };
}

/** What all open pages share. */
export interface Site {
  world: World;
  actions: Actions;
  guests: Guests;
  readMarks: ReadMarks;
  home: Channel;
}

/** One open page: who is looking at which channel. */
export class Visit {
  private user: User;
  private channel: Channel;
  /** The message that a link led to, which is shown however old it is. */
  private linkedId?: string;
  private modal?: Modal;
  private readonly presses = new Set<Press>();

  constructor(
    private readonly socket: WebSocket,
    private readonly site: Site,
  ) {
    const { world } = site;
    this.user = at([...world.users.values()], 0);
    this.channel = site.home;
    // Nothing is drawn, or marked as read, until the page has said who it is.
    socket.once('message', () => world.on('change', this.refresh));
    socket.on('close', () => world.off('change', this.refresh));
    socket.on('message', (data) => void this.handle(readFrame(request, data)));
  }

  private readonly refresh = coalesced(() => {
    const { world, readMarks, guests, home } = this.site;
    if (!world.channels.has(this.channel.id)) this.channel = home;
    else if (!canSee(this.channel, this.user))
      this.channel = this.channel.recipients ? world.directChannel(this.user) : home;
    const { user: me, channel, linkedId } = this;
    readMarks.markRead(me, channel);
    this.tell({
      kind: 'view',
      view: viewOf({ world, readMarks, guests, me, channel, linkedId, presses: [...this.presses] }),
    });
  });

  private tell(update: Update): void {
    this.socket.send(JSON.stringify(update));
  }

  private async handle(sent?: Request): Promise<void> {
    try {
      if (!sent) throw new Refusal('notUnderstood');
      await this.perform(sent);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (sent?.kind === 'suggest') return;
      const text = error.in(this.user.locale);
      this.tell({ kind: 'problem', text, line: sent?.kind === 'send' ? sent.line : undefined });
    }
  }

  private async perform(sent: Request): Promise<void> {
    const { world, actions } = this.site;
    const { user, channel } = this;
    switch (sent.kind) {
      case 'look':
        this.user = world.users.get(sent.userId ?? '') ?? user;
        this.channel = world.channels.get(sent.channelId ?? '') ?? channel;
        return this.refresh();
      case 'jump':
        return this.jump(sent.channelId, sent.messageId);
      case 'language':
        if (sent.of === 'user') user.locale = sent.locale ?? user.locale;
        else if (!channel.recipients) world.setServerLocale(channel.server, sent.locale);
        return void world.emit('change');
      case 'suggest': {
        const menu = await suggest(sent.line, scopeFor(world, user, channel), (...asked) =>
          actions.autocomplete(user, channel, ...asked),
        );
        return this.tell({ kind: 'suggestions', line: sent.line, menu });
      }
      case 'send':
        await this.send(sent.line.trim(), sent.file);
        return this.tell({ kind: 'sent', line: sent.line });
      case 'press':
        return this.press(sent.messageId, sent.customId, sent.values);
      case 'submit':
        return this.modal && this.receive(await actions.submit(user, this.modal, sent.values));
      case 'guests':
        return sent.areWanted ? this.site.guests.invite(channel) : this.site.guests.sendHome();
      case 'dismiss': {
        const message = channel.messages.get(sent.messageId);
        if (message) actions.dismiss(user, message);
      }
    }
  }

  private jump(channelId: string, messageId?: string): void {
    const channel = this.site.world.channels.get(channelId);
    if (!channel) throw new Refusal('channelGone');
    if (!canSee(channel, this.user)) throw new Refusal('noAccess');
    this.channel = channel;
    this.linkedId = messageId;
    this.refresh();
  }

  private async send(line: string, file?: ChosenFile): Promise<void> {
    const { world, actions } = this.site;
    const { user, channel } = this;
    if (isCommand(line)) {
      const scope = scopeFor(world, user, channel);
      const { name, values } = readCommand(line, scope);
      if (file) {
        const { options = [] } = scope.commands.find((command) => command.name === name) ?? {};
        const option = options.find(({ type }) => type === ApplicationCommandOptionType.Attachment);
        if (!option) throw new Refusal('noOption', { text: file.name });
        values[option.name] = { name: file.name, data: Buffer.from(file.base64, 'base64') };
      }
      this.receive(await actions.command(user, channel, name, values));
    } else if (file) throw new Refusal('fileNeedsCommand');
    else if (line) actions.chat(user, channel, line);
  }

  private async press(messageId: string, customId: string, values?: string[]): Promise<void> {
    const message = this.channel.messages.get(messageId);
    if (!message) throw new Refusal('messageGone');
    const answering = this.site.actions.press(this.user, message, customId, values);
    const press = { messageId, customId };
    this.presses.add(press);
    this.refresh();
    const answer = await answering;
    this.presses.delete(press);
    this.refresh();
    if (!answer) throw new Refusal('interactionFailed');
    this.receive(answer);
  }

  private receive(answer?: Answer): void {
    if (!answer) throw new Refusal('noResponse');
    if (!answer.modal) return;
    this.modal = answer.modal;
    this.tell({ kind: 'form', form: formView(answer.modal) });
  }
}
