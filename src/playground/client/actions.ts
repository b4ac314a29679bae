import {
  PermissionFlagsBits as Can,
  ComponentType,
  InteractionType,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import type { Upload } from '../api/request.ts';
import { type Choice, type CommandOption, type Invocable, localName } from '../schemas/commands.ts';
import { controlsOf, type Select } from '../schemas/components.ts';
import type { Answer, Channel, Message, Modal, User } from '../world/model.ts';
import { canSee, holdsOnlyPosts, isLockedFor, may, permissionToWrite } from '../world/permissions.ts';
import { Refusal } from '../world/refusal.ts';
import type { World } from '../world/world.ts';
import { hasBot, offeredCommands } from './installs.ts';
import { interact } from './interactions.ts';
import { mentionables, resolve, selectOptions } from './selects.ts';
import { attach } from './uploads.ts';

/** Values by option name. A user option takes the id, and an attachment option a file. */
export type Values = Record<string, string | number | boolean | Upload>;

/** What a user can do, with the checks that Discord's own client makes first. Each throws a `Refusal`. */
export class Actions {
  constructor(private readonly world: World) {}

  chat(user: User, channel: Channel, content: string): Message {
    this.checkCanWrite(user, channel);
    if (content.length > 2000) throw new Refusal('tooLong');
    const pinged = [...content.matchAll(/<@!?(\d+)>/g)].flatMap(([, id]) => id ?? []);
    return this.world.post({ channel, author: user, content, pinged });
  }

  /** A subcommand is named in full: `tournament create`. */
  command(user: User, channel: Channel, name: string, values: Values = {}): Promise<Answer | undefined> {
    const command = this.offered(user, channel, name);
    const missing = command.options.find((option) => option.required && !(option.name in values));
    if (missing) throw new Refusal('required', { option: localName(missing, user.locale) });
    const data = this.commandData(user, channel, command, values);
    const type = InteractionType.ApplicationCommand;
    return interact(this.world, { type, user, channel, data, commandName: name });
  }

  /** `focused` names the value that is still being typed. */
  async autocomplete(
    user: User,
    channel: Channel,
    name: string,
    values: Values,
    focused: string,
  ): Promise<Choice[] | undefined> {
    const command = this.offered(user, channel, name);
    if (!command.options.some((option) => option.name === focused && option.autocomplete))
      throw new TypeError(`The option “${focused}” has no autocomplete`);
    const data = this.commandData(user, channel, command, values, focused);
    const type = InteractionType.ApplicationCommandAutocomplete;
    return (await interact(this.world, { type, user, channel, data }))?.choices;
  }

  /** Uses a button or select of the message as the user saw it, which may be an old version. */
  press(user: User, seen: Message, customId: string, values: string[] = []): Promise<Answer | undefined> {
    const { channel } = seen;
    const message = channel.messages.get(seen.id);
    if (!message || (message.privateTo ?? user) !== user) throw new Refusal('messageGone');
    this.checkCanAct(user, channel);
    if (!hasBot(channel) && !message.cause?.installer) throw new Refusal('botAbsent');
    const control = controlsOf(seen.rows).find((each) => each.custom_id === customId);
    if (!control || control.disabled) throw new Refusal('controlGone');
    // Undocumented, and reported to fail.
    if (channel.thread?.archived) return Promise.resolve(undefined);
    const selection =
      control.type === ComponentType.Button ? {} : this.selection(user, channel, control, values);
    const data = { component_type: control.type, custom_id: customId, ...selection };
    return interact(this.world, { type: InteractionType.MessageComponent, user, channel, data, message });
  }

  submit(user: User, modal: Modal, values: Record<string, string>): Promise<Answer | undefined> {
    const { channel, message: opener } = modal;
    this.checkCanAct(user, channel);
    const data = submission(modal, values);
    const message = opener && channel.messages.get(opener.id);
    return interact(this.world, { type: InteractionType.ModalSubmit, user, channel, data, message });
  }

  dismiss(user: User, message: Message): void {
    if (message.privateTo === user) this.world.deleteMessage(message);
  }

  private checkCanAct(user: User, channel: Channel): void {
    if (!this.world.channels.has(channel.id)) throw new Refusal('channelGone');
    if (!canSee(channel, user)) throw new Refusal('noAccess');
    if (channel.server.members.get(user)?.timedOutUntil) throw new Refusal('timedOut');
    if (isLockedFor(channel, user)) throw new Refusal('locked');
  }

  private checkCanWrite(user: User, channel: Channel, permissions = 0n): void {
    this.checkCanAct(user, channel);
    if (holdsOnlyPosts(channel) || !may(channel, user, permissionToWrite(channel) | permissions))
      throw new Refusal('cannotWrite');
  }

  private selection(user: User, channel: Channel, select: Select, values: string[]): object {
    const offered = selectOptions(select, mentionables(this.world, channel, user)).map(({ value }) => value);
    if (values.some((value) => !offered.includes(value))) throw new Refusal('notListed');
    if (values.length < select.min_values || values.length > select.max_values)
      throw new Refusal('selectBetween', { min: select.min_values, max: select.max_values });
    if (select.type === ComponentType.StringSelect) return { values };
    return { values, resolved: resolve(this.world, channel, user, values) };
  }

  private offered(user: User, channel: Channel, name: string): Invocable {
    this.checkCanWrite(user, channel, Can.UseApplicationCommands);
    if (channel.thread?.archived) throw new Refusal('archived');
    const command = offeredCommands(this.world, user, channel).find((each) => each.name === name);
    if (!command) throw new Refusal('noCommand', { command: `/${name}` });
    return command;
  }

  private commandData(
    user: User,
    channel: Channel,
    command: Invocable,
    values: Values,
    focused?: string,
  ): object {
    const attachments: Record<string, object> = {};
    const given = Object.entries(values).map(([name, value]) => {
      const option = command.options.find((each) => each.name === name);
      if (!option) throw new Refusal('noOption', { text: name });
      if (name === focused) return { name, type: option.type, value: String(value), focused: true };
      if (!this.accepts(option, value))
        throw new Refusal('badValue', { text: String(value), option: localName(option, user.locale) });
      if (typeof value !== 'object') return { name, type: option.type, value };
      const attachment = attach(this.world, user, channel, value);
      attachments[attachment.id] = attachment;
      return { name, type: option.type, value: attachment.id };
    });
    const ids = given.flatMap(({ type, value }) => (type === OptionType.User ? String(value) : []));
    const [name, subcommand] = command.name.split(' ');
    const options = subcommand ? [{ name: subcommand, type: OptionType.Subcommand, options: given }] : given;
    const resolved = { ...resolve(this.world, channel, user, ids), attachments };
    return { id: command.id, name, type: 1, options, resolved };
  }

  private accepts(option: CommandOption, value: Values[string]): boolean {
    if (option.choices?.length) return option.choices.some((choice) => choice.value === value);
    const within = (size: number, min = -Infinity, max = Infinity) => size >= min && size <= max;
    switch (option.type) {
      case OptionType.String:
        return (
          typeof value === 'string' &&
          within([...value].length, option.min_length ?? 1, option.max_length ?? 6000)
        );
      case OptionType.Integer:
        return Number.isSafeInteger(value) && within(Number(value), option.min_value, option.max_value);
      case OptionType.Boolean:
        return typeof value === 'boolean';
      case OptionType.Attachment:
        return typeof value === 'object';
      case OptionType.User:
        return this.world.user(String(value)) !== undefined;
    }
  }
}

/** The `data` of a submission. `values` is by custom id; a field that is left out keeps its first value. */
function submission(modal: Modal, values: Record<string, string>): object {
  const components = modal.components.map(({ type, label, component: input }) => {
    const value = values[input.custom_id] ?? input.value;
    const { length } = [...value];
    if (!length && input.required) throw new Refusal('required', { option: label });
    if (length && (length < input.min_length || length > input.max_length))
      throw new Refusal('badValue', { text: value, option: label });
    return { type, component: { type: input.type, custom_id: input.custom_id, value } };
  });
  return { custom_id: modal.custom_id, components };
}
