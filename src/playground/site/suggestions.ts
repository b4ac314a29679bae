import type { Values } from '../client/actions.ts';
import type { Menu } from '../page/kit/protocol.ts';
import { type Choice, type CommandOption, type Invocable, localName } from '../schemas/commands.ts';
import { textsIn } from '../world/texts.ts';
import {
  type CommandLine,
  type CommandScope,
  choicesOf,
  type Entry,
  fold,
  readLine,
  readValue,
} from './command-line.ts';

export type AskBot = (command: string, values: Values, focused: string) => Promise<Choice[] | undefined>;

/** What the picker offers for a line that is being typed: commands, then options, then values. */
export async function suggest(line: string, scope: CommandScope, askBot: AskBot): Promise<Menu> {
  const read = readLine(line, scope);
  if (!read?.rest) return commandMenu(line, scope, !read);
  const entry = entryBeingTyped(line, read, scope);
  if (!entry) return optionMenu(line, read, scope);

  const { option, text, start } = entry;
  const choices = option.autocomplete
    ? await askBot(read.command.name, { ...valuesOf(read, scope), [option.name]: text.trim() }, option.name)
    : choicesOf(option, scope).filter((it) => matches(text, localName(it, scope.locale), `${it.value}`));
  return {
    title: choices ? describe(option, scope) : textsIn(scope.locale).labels.optionsFailed,
    mustPick: false,
    suggestions: (choices ?? []).map((choice) => {
      const label = localName(choice, scope.locale);
      return {
        label,
        detail: '',
        line: `${line.slice(0, start)}${option.autocomplete ? choice.value : label} `,
      };
    }),
  };
}

function commandMenu(line: string, scope: CommandScope, mustPick: boolean): Menu {
  const suggestions = scope.commands
    .filter((command) => matches(line.trim().slice(1), command.name, localName(command, scope.locale)))
    .map((command) => {
      const label = `/${localName(command, scope.locale)}`;
      return { label, detail: describe(command, scope), line: `${label} ` };
    });
  return { title: textsIn(scope.locale).labels.commands, mustPick, suggestions };
}

function optionMenu(line: string, { command, entries }: CommandLine, scope: CommandScope): Menu {
  const begun = /\S*$/.exec(line)?.[0] ?? '';
  const suggestions = command.options
    .filter((option) => entries.every((entry) => entry.option !== option))
    .map((option) => ({ label: localName(option, scope.locale), detail: describe(option, scope) }))
    .filter(({ label }) => matches(begun, label))
    .map((it) => ({ ...it, line: `${line.slice(0, line.length - begun.length)}${it.label}:` }));
  return { title: describe(command, scope), mustPick: false, suggestions };
}

function entryBeingTyped(line: string, read: CommandLine, scope: CommandScope): Entry | undefined {
  const [first] = read.command.options;
  const last = read.entries.at(-1);
  if (!last) {
    const opensAtOnce = first && (first.required || first.autocomplete) && !read.stray.length;
    return opensAtOnce ? { option: first, text: '', start: line.length } : undefined;
  }
  if (last.option.autocomplete) return last;
  const isFinished = /\S\s/.test(last.text) && readValue(last.option, last.text, scope) !== undefined;
  return isFinished ? undefined : last;
}

function valuesOf({ entries }: CommandLine, scope: CommandScope): Values {
  return Object.fromEntries(
    entries.flatMap(({ option, text }) => {
      const value = readValue(option, text, scope);
      return value === undefined ? [] : [[option.name, value]];
    }),
  );
}

function matches(typed: string, ...names: string[]): boolean {
  return names.some((name) => fold(name).includes(fold(typed)));
}

function describe(item: Invocable | CommandOption, { locale }: CommandScope): string {
  return item.description_localizations?.[locale] ?? item.description;
}
