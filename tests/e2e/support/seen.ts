import { ButtonStyle, ComponentType } from 'discord.js';
import { selectOptions } from '../../../src/playground/client/selects.ts';
import { controlsOf } from '../../../src/playground/schemas/components.ts';
import type { Message } from '../../../src/playground/world/model.ts';

/** A message as it looked at one moment. `now` gives what it has become. */
export class Seen {
  readonly #message: Message;
  readonly id;
  readonly text;
  readonly author;
  readonly isPrivate;
  readonly thinking;
  /** Ids of the users and roles that it notified, and `everyone` or `here`. */
  readonly pinged;
  /** Rows of `{ label, emoji, customId, url, style, disabled }`, where style is `Primary`, `Danger`... */
  readonly rows;
  /** `{ customId, placeholder, options: [{ label, value, selected }] }`. A user select lists nobody here. */
  readonly selects;

  constructor(
    message: Message,
    /** How the bot answered the command or tap that gave this. */
    readonly answeredBy?: 'reply' | 'deferReply' | 'update' | 'deferUpdate',
  ) {
    this.#message = message;
    this.id = message.id;
    this.text = message.content;
    this.author = message.author.name;
    this.isPrivate = Boolean(message.privateTo);
    this.thinking = Boolean(message.thinking);
    this.pinged = message.pinged;
    this.rows = message.rows
      .map((row) => row.components.filter((control) => control.type === ComponentType.Button))
      .filter((buttons) => buttons.length > 0)
      .map((buttons) =>
        buttons.map(({ label, emoji, custom_id, url, style, disabled = false }) => ({
          label,
          emoji: emoji?.name,
          customId: custom_id,
          url,
          style: ButtonStyle[style],
          disabled,
        })),
      );
    const { roles, channels } = message.channel.server;
    this.selects = controlsOf(message.rows)
      .filter((control) => control.type !== ComponentType.Button)
      .map((select) => ({
        customId: select.custom_id,
        placeholder: select.placeholder,
        options: selectOptions(select, { members: [], roles: [...roles.values()], channels: [...channels] }),
      }));
  }

  get message() {
    return this.#message;
  }

  get channel() {
    return this.#message.channel;
  }

  /** `{ name, alt, type, width, height, data }` */
  get pictures() {
    return this.#message.pictures;
  }

  get buttons() {
    return this.rows.flat();
  }

  get deleted() {
    return !this.channel.messages.has(this.id);
  }

  get now() {
    const latest = this.channel.messages.get(this.id);
    if (!latest) throw new Error(`The message was deleted: ${this.text}`);
    return new Seen(latest);
  }

  /** Finds a button by its emoji, label or custom id. */
  button(name: string | RegExp) {
    const found = this.buttons.find((it) => isNamed(name, it.emoji, it.label, it.customId));
    if (found) return found;
    const names = this.buttons.map(({ emoji, label }) => label ?? emoji).join(', ');
    throw new Error(`No button ${name} among [${names}] under: ${this.text}`);
  }
}

export function isNamed(wanted: string | RegExp, ...names: (string | undefined)[]) {
  return names.some((name) => name && (typeof wanted === 'string' ? name === wanted : wanted.test(name)));
}
