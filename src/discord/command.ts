import {
  type APIApplicationCommandBasicOption,
  ApplicationIntegrationType,
  type Attachment,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  GuildMember,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Person } from '../match/rules/match.ts';
import { speak, TRANSLATIONS } from '../text/catalogue.ts';
import type { Phrase, TextKey } from '../text/phrase.ts';
import { refuse } from '../text/refusal.ts';
import type { Answer, InteractionContext, ServerContext } from './context.ts';
import type { Services } from './services.ts';

type Given = ChatInputCommandInteraction['options'];
type Labels = ReturnType<typeof labelsAt>;

interface Option<Value> {
  define(labels: Labels): APIApplicationCommandBasicOption;
  read(given: Given, name: string): Value;
}

export type Suggest = (
  interaction: AutocompleteInteraction,
  services: Services,
) => { name: string; value: string }[];

export interface Command {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(context: InteractionContext, given?: Given): Answer;
  readonly reopens?: boolean;
  readonly suggest?: Suggest;
}

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** Where Discord offers a command. `anywhere` takes in direct messages, and wherever a user's own install reaches. */
const OFFERED = {
  server: { contexts: [Guild], integration_types: [GuildInstall] },
  anywhere: { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] },
};

type Where = keyof typeof OFFERED;
type ContextIn<Place extends Where> = Place extends 'server' ? ServerContext : InteractionContext;

/** A slash command. Its words are `command.NAME` in the catalogue, and its values' types follow from its options. */
export function defineCommand<Values, Place extends Where = 'server'>(command: {
  name: string;
  /** By default, only in a server that has the bot. */
  where?: Place;
  options: { [Name in keyof Values]: Option<Values[Name]> };
  forManagers?: boolean;
  /** If so, it is run with no options for a button that is no longer understood, and starts with its name. */
  reopens?: boolean;
  run(context: ContextIn<Place>, values: Values): Answer;
  suggest?: Suggest;
}): Command {
  const where: Where = command.where ?? 'server';
  const options = Object.entries<Option<unknown>>(command.options);
  return {
    definition: {
      ...labelsAt(`command.${command.name}`),
      options: options.map(([name, option]) => option.define(labelsAt(`command.${command.name}.${name}`))),
      ...OFFERED[where],
      ...(command.forManagers && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
    },
    async run(context, given) {
      if (where === 'server' && !context.isInServer()) return refuse('outside.onlyInServer');
      const values = Object.fromEntries(
        options.map(([name, option]) => [name, given && option.read(given, name)]),
      );
      return command.run(context as ContextIn<Place>, values as Values);
    },
    suggest: command.suggest,
    reopens: command.reopens,
  };
}

function inEveryLanguage(what: Phrase | TextKey) {
  return [
    speak('en')(what),
    Object.fromEntries(TRANSLATIONS.map((locale) => [locale, speak(locale)(what)])),
  ] as const;
}

function labelsAt(path: string) {
  const [name, name_localizations] = inEveryLanguage(`${path}.name` as TextKey);
  const [description, description_localizations] = inEveryLanguage(`${path}.about` as TextKey);
  return { name, name_localizations, description, description_localizations };
}

export function choiceOption<Choice extends string>(
  choices: readonly Choice[],
  labelOf: (choice: Choice) => Phrase | TextKey,
): Option<Choice | undefined> {
  return {
    define: (labels) => ({
      ...labels,
      type: OptionType.String,
      choices: choices.map((value) => {
        const [name, name_localizations] = inEveryLanguage(labelOf(value));
        return { name, name_localizations, value };
      }),
    }),
    read: (given, name) => choices.find((choice) => choice === given.getString(name)),
  };
}

/** Discord sends no command without it. */
export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return {
    define: (labels) => ({ ...option.define(labels), required: true }),
    read: (given, name) => option.read(given, name) as Value,
  };
}

export function numberOption(least: number, most: number): Option<number | undefined> {
  return {
    define: (labels) => ({ ...labels, type: OptionType.Integer, min_value: least, max_value: most }),
    read: (given, name) => given.getInteger(name) ?? undefined,
  };
}

/** Free text, with suggestions from the command's `suggest`. Empty if it is left out. */
export function textOption(longest: number, need: 'required' | 'optional'): Option<string> {
  return {
    define: (labels) => ({
      ...labels,
      type: OptionType.String,
      autocomplete: true,
      max_length: longest,
      required: need === 'required',
    }),
    read: (given, name) => given.getString(name) ?? '',
  };
}

export const flagOption: Option<boolean> = {
  define: (labels) => ({ ...labels, type: OptionType.Boolean }),
  read: (given, name) => given.getBoolean(name) ?? false,
};

export const attachmentOption: Option<Attachment | undefined> = {
  define: (labels) => ({ ...labels, type: OptionType.Attachment }),
  read: (given, name) => given.getAttachment(name) ?? undefined,
};

export const memberOption: Option<(Person & { isBot: boolean; member?: GuildMember }) | undefined> = {
  define: (labels) => ({ ...labels, type: OptionType.User }),
  read(given, name) {
    const user = given.getUser(name);
    const resolved = given.getMember(name);
    const member = resolved instanceof GuildMember ? resolved : undefined;
    return user ? { id: user.id, name: (member ?? user).displayName, isBot: user.bot, member } : undefined;
  },
};
