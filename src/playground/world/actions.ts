import { ComponentType, InteractionType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { type Choice, type Command, type CommandOption, localName } from './commands.ts';
import { controlsOf, type Select } from './components.ts';
import type { Answer, Interactions } from './interactions.ts';
import { type Channel, type Message, Refusal, type User } from './model.ts';
import { channelPayload, channelType, memberPayload, userPayload } from './payloads.ts';
import { userPermissions } from './permissions.ts';
import type { World } from './world.ts';

/** Values by option name. A user option takes the user's id. */
export type Values = Record<string, string | number | boolean>;

/** What a user can do, with the checks that Discord's own client makes first. Each throws a `Refusal`. */
export class Actions {
  constructor(
    private readonly world: World,
    private readonly interactions: Interactions,
  ) {}

  chat(user: User, channel: Channel, content: string): Message {
    if (channel.thread?.locked) throw new Refusal('This thread is locked.');
    if (content.length > 2000) throw new Refusal('A message holds at most 2000 characters.');
    return this.world.post({ channel, author: user, content });
  }

  commandsFor(user: User): Command[] {
    return this.world.commands.filter(({ contexts, default_member_permissions: needs }) => {
      const permitted = needs == null || (BigInt(needs) > 0n && !(BigInt(needs) & ~userPermissions(user)));
      return permitted && (contexts?.includes(0) ?? true);
    });
  }

  command(user: User, channel: Channel, name: string, values: Values = {}): Promise<Answer | undefined> {
    const command = this.offered(user, channel, name);
    const missing = command.options.find((option) => option.required && !(option.name in values));
    if (missing) throw new Refusal(`The option “${localName(missing, user.locale)}” is required.`);
    const data = this.commandData(user, command, values);
    const type = InteractionType.ApplicationCommand;
    return this.interactions.start({ type, user, channel, data, commandName: name });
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
      throw new Refusal(`The option “${focused}” has no autocomplete.`);
    const data = this.commandData(user, command, values, focused);
    const type = InteractionType.ApplicationCommandAutocomplete;
    return (await this.interactions.start({ type, user, channel, data }))?.choices;
  }

  /** Uses a button or select of the message as the user saw it, which may be an old version. */
  press(user: User, seen: Message, customId: string, values: string[] = []): Promise<Answer | undefined> {
    const { channel } = seen;
    const message = channel.messages.get(seen.id);
    if (!message || (message.privateTo ?? user) !== user) throw new Refusal('That message is not there.');
    const control = controlsOf(seen.rows).find((each) => each.custom_id === customId);
    if (!control || control.disabled) throw new Refusal('That control is disabled or gone.');
    const selection = control.type === ComponentType.Button ? {} : this.selection(channel, control, values);
    const data = { component_type: control.type, custom_id: customId, ...selection };
    return this.interactions.start({ type: InteractionType.MessageComponent, user, channel, data, message });
  }

  private selection(channel: Channel, select: Select, values: string[]): object {
    const offered = selectOptions(channel, select).map(({ value }) => value);
    if (values.some((value) => !offered.includes(value))) throw new Refusal('That is not on the list.');
    if (values.length < select.min_values || values.length > select.max_values)
      throw new Refusal(`Select between ${select.min_values} and ${select.max_values}.`);
    if (select.type === ComponentType.StringSelect) return { values };
    const chosen = [...channel.server.channels].filter(({ id }) => values.includes(id));
    return { values, resolved: { channels: byId(chosen, channelPayload) } };
  }

  private offered(user: User, channel: Channel, name: string): Command {
    if (channel.thread?.archived) throw new Refusal('This thread is archived. Send a message to reopen it.');
    const command = this.commandsFor(user).find((each) => each.name === name);
    if (!command) throw new Refusal(`There is no command /${name} for you.`);
    return command;
  }

  private commandData(user: User, command: Command, values: Values, focused?: string): object {
    const options = Object.entries(values).map(([name, value]) => {
      const option = command.options.find((each) => each.name === name);
      if (!option) throw new Refusal(`/${command.name} has no option “${name}”.`);
      if (name === focused) return { name, type: option.type, value: String(value), focused: true };
      if (!this.accepts(option, value))
        throw new Refusal(`“${value}” is not a valid value for “${localName(option, user.locale)}”.`);
      return { name, type: option.type, value };
    });
    const users = options.flatMap(({ type, value }) =>
      type === OptionType.User ? (this.world.user(String(value)) ?? []) : [],
    );
    const resolved = { users: byId(users, userPayload), members: byId(users, memberPayload) };
    return { id: command.id, name: command.name, type: command.type, options, resolved };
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
      case OptionType.User:
        return this.world.user(String(value)) !== undefined;
    }
  }
}

export interface SelectOption {
  label: string;
  value: string;
  description?: string;
  emoji?: string;
  selected: boolean;
}

export function selectOptions(channel: Channel, select: Select): SelectOption[] {
  if (select.type === ComponentType.StringSelect) {
    return select.options.map(({ emoji, default: selected = false, ...texts }) => ({
      ...texts,
      emoji: emoji?.name,
      selected,
    }));
  }
  return [...channel.server.channels]
    .filter((each) => select.channel_types?.includes(channelType(each)) ?? true)
    .map(({ id, name }) => ({
      label: `#${name}`,
      value: id,
      selected: select.default_values.some((each) => each.id === id),
    }));
}

function byId<Item extends { id: string }>(items: Item[], payload: (item: Item) => object): object {
  return Object.fromEntries(items.map((item) => [item.id, payload(item)]));
}
