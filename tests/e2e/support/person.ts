import { ComponentType, InteractionResponseType } from 'discord.js';
import { mentionables, selectOptions } from '../../../src/playground/client/selects.ts';
import { controlsOf } from '../../../src/playground/schemas/components.ts';
import { readCommand } from '../../../src/playground/site/command-line.ts';
import { scopeFor } from '../../../src/playground/site/visit.ts';
import type { StandIn } from '../../../src/playground/stand-in.ts';
import type { Answer, Channel, Modal, Role, User } from '../../../src/playground/world/model.ts';
import { rolesOf } from '../../../src/playground/world/permissions.ts';
import { isNamed, Seen } from './seen.ts';
import { until } from './until.ts';

const ANSWERS = {
  [InteractionResponseType.ChannelMessageWithSource]: 'reply',
  [InteractionResponseType.DeferredChannelMessageWithSource]: 'deferReply',
  [InteractionResponseType.DeferredMessageUpdate]: 'deferUpdate',
  [InteractionResponseType.UpdateMessage]: 'update',
};

type Options = Record<string, string | number | boolean | Person | Role | Channel>;
type Wanted = string | RegExp | ((message: Seen) => unknown);

/**
 * A user in a channel. A command or tap gives the message that answered it (after any "thinking"), or the
 * tapped message if the bot updated it, or the modal that it opened. It rejects if the bot is silent for three seconds.
 */
export class Person {
  readonly #standIn: StandIn;

  constructor(
    standIn: StandIn,
    readonly user: User,
    readonly channel: Channel,
  ) {
    this.#standIn = standIn;
  }

  get id() {
    return this.user.id;
  }

  get mention() {
    return `<@${this.id}>`;
  }

  /** The same user, in another channel or thread. */
  in(channel: Channel) {
    return new Person(this.#standIn, this.user, channel);
  }

  /** The same user, in their direct messages with the bot. */
  get direct() {
    return this.in(this.#standIn.world.directChannel(this.user));
  }

  /** The names of their roles in this server. */
  get roles() {
    return rolesOf(this.channel.server, this.user).map(({ name }) => name);
  }

  /** The names of the commands that are offered here. */
  get commands() {
    return scopeFor(this.#standIn.world, this.user, this.channel).commands.map(({ name }) => name);
  }

  /** A subcommand is named in full: `tournament create`. */
  async command(name: string, options: Options = {}) {
    return shown(await this.#standIn.actions.command(this.user, this.channel, name, valuesOf(options)));
  }

  /** Sends a command as typed on the page: `/move up left`. */
  async type(line: string) {
    const { name, values } = readCommand(line, scopeFor(this.#standIn.world, this.user, this.channel));
    return this.command(name, values);
  }

  /** /resign, and yes to its question. Gives the last answer. */
  async resign() {
    const question = await this.command('resign');
    const yes = question.buttons.find(({ customId }) => customId.startsWith('resign'));
    return yes ? this.tap(question, yes.customId) : question;
  }

  /** The `{ name, value }` choices offered for the last of the options. */
  async autocomplete(name: string, options: Options) {
    const focused = Object.keys(options).at(-1);
    const { actions } = this.#standIn;
    const choices = await actions.autocomplete(this.user, this.channel, name, valuesOf(options), focused);
    if (!choices) throw new Error('Loading options failed');
    return choices;
  }

  /** Taps a button, named by emoji, label or custom id, on the message as it is now. */
  async tap(message: Seen, button: string | RegExp) {
    return this.tapAsSeen(message.now, button);
  }

  /** Taps a button as it was when `message` was seen, like a client that has not caught up. */
  async tapAsSeen(message: Seen, button: string | RegExp) {
    const { customId } = message.button(button);
    const answer = await this.#standIn.actions.press(this.user, message.message, customId);
    // A tap may be acknowledged after its message has been replaced.
    return shown(answer && { ...answer, message: answer.message ?? message.message });
  }

  /** Picks options by label or value, or channels, roles or people. `menu`, a placeholder or custom id, tells selects apart. */
  async select(message: Seen, picks: (string | Channel | Role | Person)[], menu: string | RegExp = /./) {
    const { selects, message: latest } = message.now;
    const names = picks.map((pick) => (typeof pick === 'string' ? pick : pick.id));
    const around = mentionables(this.#standIn.world, latest.channel, this.user);
    for (const select of controlsOf(latest.rows).filter(({ type }) => type !== ComponentType.Button)) {
      const { custom_id: customId, placeholder } = select;
      const options = selectOptions(select, around);
      const values = names.map((name) => options.find((it) => isNamed(name, it.label, it.value))?.value);
      if (isNamed(menu, customId, placeholder) && values.every(Boolean))
        return shown(await this.#standIn.actions.press(this.user, latest, customId, values));
    }
    throw new Error(`No select offers [${names}] among ${JSON.stringify(selects)}`);
  }

  /** Fills in the modal that a command or tap gave. Values are by label or custom id. */
  async submit(modal: Modal, values: Record<string, string>) {
    const idOf = (name: string) =>
      modal.components.find(({ label }) => label === name)?.component.custom_id ?? name;
    const byId = Object.fromEntries(Object.entries(values).map(([name, value]) => [idOf(name), value]));
    return shown(await this.#standIn.actions.submit(this.user, modal, byId));
  }

  say(text: string) {
    return new Seen(this.#standIn.actions.chat(this.user, this.channel, text));
  }

  /** The channel as this user sees it, oldest first. */
  get messages() {
    return this.#standIn.world.visible(this.channel, this.user).map((message) => new Seen(message));
  }

  /** Waits for a message that holds the text, matches the pattern or passes the test; the newest wins. */
  sees(wanted: Wanted, timeout?: number) {
    const passes = (message: Seen) => {
      if (typeof wanted === 'function') return wanted(message);
      return typeof wanted === 'string' ? message.text.includes(wanted) : wanted.test(message.text);
    };
    const describe = () =>
      `${wanted}. The channel holds:\n${this.messages.map((it) => it.text).join('\n---\n')}`;
    return until(() => this.messages.findLast(passes), describe, timeout);
  }
}

function valuesOf(options: Options) {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, value?.id ?? value]));
}

/** Long enough for a review, which runs at low priority, on a slow and busy machine. */
const LONGEST_THINKING = 45_000;

async function shown(answer?: Answer) {
  if (answer?.modal) return answer.modal;
  if (!answer?.message) throw new Error('This interaction failed');
  const first = new Seen(answer.message, ANSWERS[answer.type]);
  if (!first.thinking) return first;
  await until(() => first.deleted || !first.now.thinking, undefined, LONGEST_THINKING);
  return first.deleted ? first : new Seen(first.now.message, first.answeredBy);
}
