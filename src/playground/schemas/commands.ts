import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import { allDifferent, type Translations, text, translations } from './fields.ts';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'Command name is invalid')
  .refine((value) => value === value.toLowerCase(), 'Command name must be lower case');

const described = {
  name,
  name_localizations: translations(name).optional(),
  description: text(1, 100),
  description_localizations: translations(text(1, 100)).optional(),
};

export const choices = z
  .array(
    z.object({
      name: text(1, 100),
      name_localizations: translations(text(1, 100)).optional(),
      value: z.union([text(1, 100), z.int()]),
    }),
  )
  .max(25);

const option = z
  .object({
    ...described,
    type: z.literal(
      [OptionType.String, OptionType.Integer, OptionType.Boolean, OptionType.User, OptionType.Attachment],
      'The stand-in takes only string, integer, boolean, user and attachment options',
    ),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    min_value: z.int().optional(),
    max_value: z.int().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), 'Choices and autocomplete exclude each other')
  .refine(
    (it) =>
      (it.choices ?? []).every(
        ({ value }) => it.type === (typeof value === 'string' ? OptionType.String : OptionType.Integer),
      ),
    'A choice has the wrong type',
  );

const listOf = <Item extends Named>(item: z.ZodType<Item>) =>
  z.array(item).max(25).refine(namesDiffer, 'Option names must be unique, in every language');

const options = listOf(option).refine(
  (all) => all.every((each, index) => !each.required || index === 0 || all[index - 1]?.required),
  'Required options must be placed before non-required options',
);

const subcommand = z.object({
  ...described,
  type: z.literal(OptionType.Subcommand),
  options: options.default([]),
});

const command = z
  .object({
    ...described,
    type: z.literal(1, 'The stand-in takes only slash commands').default(1),
    options: z
      .union([options, listOf(subcommand)], {
        // The complaint of whichever reading came nearest.
        error: ({ errors }) => errors.toSorted((a, b) => a.length - b.length)[0]?.[0]?.message,
      })
      .default([]),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
    default_member_permissions: z.union([z.string().regex(/^\d+$/), z.int()]).nullish(),
  })
  .refine((it) => size(it) <= 8000, 'Command exceeds maximum size (8000)');

export const commandList = z.array(command).max(100).refine(namesDiffer, 'Command names must be unique');

export type Choice = z.infer<typeof choices>[number];
export type CommandOption = z.infer<typeof option>;
export type Command = z.infer<typeof command> & { id: string };

export interface Named {
  name: string;
  name_localizations?: Translations;
}

/** A command or a subcommand as a user meets it, under its full name: `tournament create`. */
export interface Invocable extends Named {
  id: string;
  description: string;
  description_localizations?: Translations;
  options: CommandOption[];
}

export function invocablesOf(command: Command): Invocable[] {
  const subcommands = command.options.filter((each) => each.type === OptionType.Subcommand);
  const options = command.options.filter((each) => each.type !== OptionType.Subcommand);
  if (subcommands.length === 0) return [{ ...command, options }];
  return subcommands.map((each) => {
    const locales = Object.keys({ ...command.name_localizations, ...each.name_localizations });
    const fullName = (locale: string) => `${localName(command, locale)} ${localName(each, locale)}`;
    const names = Object.fromEntries(locales.map((locale) => [locale, fullName(locale)]));
    return { ...each, id: command.id, name: fullName(''), name_localizations: names };
  });
}

export function localName(named: Named, locale: string): string {
  return named.name_localizations?.[locale] ?? named.name;
}

function namesDiffer(all: Named[]): boolean {
  const locales = new Set(all.flatMap((each) => Object.keys(each.name_localizations ?? {})));
  return ['', ...locales].every((locale) => allDifferent(all.map((each) => localName(each, locale))));
}

interface Sized extends Named {
  description?: string;
  description_localizations?: Translations;
  value?: string | number;
  options?: Sized[];
  choices?: Sized[];
}

function size(part: Sized): number {
  const longest = (plain = '', others: Translations) =>
    Math.max(plain.length, ...Object.values(others ?? {}).map((other) => other?.length ?? 0));
  const own =
    longest(part.name, part.name_localizations) +
    longest(part.description, part.description_localizations) +
    String(part.value ?? '').length;
  return (part.options ?? part.choices ?? []).reduce((sum, child) => sum + size(child), own);
}
