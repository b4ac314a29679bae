// Reads a typed line such as `/play level:hard` or `/move up left`.
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Values } from '../world/actions.ts';
import { type Choice, type Command, type CommandOption, localName, type Named } from '../world/commands.ts';
import { Refusal, type User } from '../world/model.ts';

export interface Typist {
  locale: string;
  commands: Command[];
  members: User[];
}

/** Text typed for one option. `start` is where its value begins in the line. */
export interface Entry {
  option: CommandOption;
  text: string;
  start: number;
}

export interface CommandLine {
  command: Command;
  entries: Entry[];
  /** Words that fit no option. */
  stray: string[];
}

const fold = (text: string) => text.normalize('NFKC').trim().toLowerCase();

function isCalled(named: Named, text: string, locale: string): boolean {
  return [named.name, localName(named, locale)].some((name) => fold(name) === fold(text));
}

export function readLine(line: string, typist: Typist): CommandLine | undefined {
  const [head = '', name = ''] = /^\s*\/(\S*)/.exec(line) ?? [];
  const command = typist.commands.find((each) => isCalled(each, name, typist.locale));
  if (!command) return undefined;
  const labels = [...line.matchAll(/(?<=\s)([^\s:：]+)[:：]/g)].flatMap((label) => {
    const option = command.options.find((each) => isCalled(each, label[1] ?? '', typist.locale));
    return option ? [{ option, from: label.index, start: label.index + label[0].length }] : [];
  });
  const labelled = labels.map(({ option, start }, index) => ({
    option,
    start,
    text: line.slice(start, labels[index + 1]?.from),
  }));
  const free = command.options.filter((option) => labels.every((label) => label.option !== option));
  const bare = placeBareText(line.slice(head.length, labels[0]?.from), head.length, free, typist);
  return { command, entries: [...bare.entries, ...labelled], stray: bare.stray };
}

/** Text before any `option:` goes whole to the first option that can take it, or else word by word. */
function placeBareText(
  text: string,
  start: number,
  options: CommandOption[],
  typist: Typist,
): Pick<CommandLine, 'entries' | 'stray'> {
  const entries: Entry[] = [];
  const stray: string[] = [];
  if (!text.trim()) return { entries, stray };
  const takes = (option: CommandOption, typed: string) => readValue(option, typed, typist) !== undefined;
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
export function choicesOf(option: CommandOption, typist: Typist): (Named & { value: Values[string] })[] {
  if (option.type === OptionType.User)
    return typist.members.map(({ name, id }): Choice => ({ name, value: id }));
  if (option.type !== OptionType.Boolean) return option.choices ?? [];
  return [true, false].map((value) => ({ name: value ? 'True' : 'False', value }));
}

export function readValue(option: CommandOption, text: string, typist: Typist): Values[string] | undefined {
  // A switch is turned on by its bare name: `/board text`.
  if (option.type === OptionType.Boolean && isCalled(option, text, typist.locale)) return true;
  const choices = choicesOf(option, typist);
  const typed = fold(text).replace(/^@/, '');
  if (choices.length)
    return choices.find((it) => isCalled(it, typed, typist.locale) || fold(`${it.value}`) === typed)?.value;
  if (option.type === OptionType.Integer) return /^-?\d+$/.test(typed) ? Number(typed) : undefined;
  return text.trim() || undefined;
}

/** The command and values of a finished line. */
export function readCommand(line: string, typist: Typist): { name: string; values: Values } {
  const read = readLine(line, typist);
  if (!read) throw new Refusal(`There is no command ${line.trim().split(/\s/)[0]} for you.`);
  const { command, entries, stray } = read;
  if (stray.length) throw new Refusal(`No option of this command takes “${stray.join(' ')}”.`);
  const values: Values = {};
  for (const { option, text } of entries.filter((entry) => entry.text.trim())) {
    const value = readValue(option, text, typist);
    if (value === undefined)
      throw new Refusal(`“${text.trim()}” is not a valid value for “${localName(option, typist.locale)}”.`);
    values[option.name] = value;
  }
  return { name: command.name, values };
}
