// Reads a typed line such as `/play level:hard` or `/move up left`.
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Values } from '../client/actions.ts';
import { type CommandOption, type Invocable, localName, type Named } from '../schemas/commands.ts';
import type { User } from '../world/model.ts';
import { Refusal } from '../world/refusal.ts';

/** What a user can name in a command, and in which language. */
export interface CommandScope {
  locale: string;
  commands: Invocable[];
  members: User[];
}

/** Text typed for one option. `start` is where its value begins in the line. */
export interface Entry {
  option: CommandOption;
  text: string;
  start: number;
}

export interface CommandLine {
  command: Invocable;
  /** All that follows its name. */
  rest: string;
  entries: Entry[];
  /** Words that fit no option. */
  stray: string[];
}

/** Case, accents and full-width forms make no difference, nor does the mark before a name. */
export function fold(text: string): string {
  const bare = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return bare.trim().replace(/\s+/g, ' ').replace(/^[@#]/, '').toLowerCase();
}

export function isCommand(line: string): boolean {
  return line.normalize('NFKC').trimStart().startsWith('/');
}

function isCalled(named: Named, text: string, locale: string): boolean {
  return [named.name, localName(named, locale)].some((name) => fold(name) === fold(text));
}

/** The command that a line starts with, and the text that names it: two words, for a subcommand. */
function readHead(line: string, { commands, locale }: CommandScope): { command?: Invocable; head: string } {
  for (const { 0: word, index } of [...line.matchAll(/\S+/g)].slice(0, 2)) {
    const head = line.slice(0, index + word.length);
    const command = commands.find((each) => isCalled(each, fold(head).slice(1), locale));
    if (command) return { command, head };
  }
  return { head: '' };
}

export function readLine(line: string, scope: CommandScope): CommandLine | undefined {
  const { command, head } = readHead(line, scope);
  if (!command) return undefined;
  const labels = [...line.matchAll(/(?<=\s)([^\s:：]+)[:：]/g)].flatMap((label) => {
    const option = command.options.find((each) => isCalled(each, label[1] ?? '', scope.locale));
    return option ? [{ option, from: label.index, start: label.index + label[0].length }] : [];
  });
  const labelled = labels.map(({ option, start }, index) => ({
    option,
    start,
    text: line.slice(start, labels[index + 1]?.from),
  }));
  const free = command.options.filter((option) => labels.every((label) => label.option !== option));
  const bare = placeBareText(line.slice(head.length, labels[0]?.from), head.length, free, scope);
  return {
    command,
    rest: line.slice(head.length),
    entries: [...bare.entries, ...labelled],
    stray: bare.stray,
  };
}

/** Text before any `option:` goes whole to the first option that can take it, or else word by word. */
function placeBareText(
  text: string,
  start: number,
  options: CommandOption[],
  scope: CommandScope,
): Pick<CommandLine, 'entries' | 'stray'> {
  const entries: Entry[] = [];
  const stray: string[] = [];
  if (!text.trim()) return { entries, stray };
  const takes = (option: CommandOption, typed: string) => readValue(option, typed, scope) !== undefined;
  const whole = options.find((option) => takes(option, text));
  if (whole) return { entries: [{ option: whole, text, start: start + 1 }], stray };
  for (const { 0: word, index } of text.matchAll(/\S+\s*/g)) {
    const option = options.find((each) => takes(each, word) && entries.every((used) => used.option !== each));
    if (option) entries.push({ option, text: word, start: start + index });
    else stray.push(word.trim());
  }
  return { entries, stray };
}

/** The closed list of values that an option takes, if it has one. */
export function choicesOf(option: CommandOption, scope: CommandScope): (Named & { value: Values[string] })[] {
  if (option.type === OptionType.User) return scope.members.map(({ name, id }) => ({ name, value: id }));
  if (option.type !== OptionType.Boolean) return option.choices ?? [];
  return [true, false].map((value) => ({ name: value ? 'True' : 'False', value }));
}

export function readValue(
  option: CommandOption,
  text: string,
  scope: CommandScope,
): Values[string] | undefined {
  // A switch is turned on by its bare name: `/board text`.
  if (option.type === OptionType.Boolean && isCalled(option, text, scope.locale)) return true;
  const choices = choicesOf(option, scope);
  const typed = fold(text);
  if (choices.length)
    return choices.find((it) => isCalled(it, typed, scope.locale) || fold(`${it.value}`) === typed)?.value;
  if (option.type === OptionType.Integer) return /^-?\d+$/.test(typed) ? Number(typed) : undefined;
  return (option.type === OptionType.String && text.trim()) || undefined;
}

/** The command and values of a finished line. */
export function readCommand(line: string, scope: CommandScope): { name: string; values: Values } {
  const read = readLine(line, scope);
  if (!read) throw new Refusal('noCommand', { command: line.trim().split(/\s/)[0] ?? '' });
  const { command, entries, stray } = read;
  if (stray.length) throw new Refusal('noOption', { text: stray.join(' ') });
  const values: Values = {};
  for (const { option, text } of entries.filter((entry) => entry.text.trim())) {
    const value = readValue(option, text, scope);
    if (value === undefined)
      throw new Refusal('badValue', { text: text.trim(), option: localName(option, scope.locale) });
    values[option.name] = value;
  }
  return { name: command.name, values };
}
