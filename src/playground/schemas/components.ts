import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { allDifferent, snowflake, text } from './fields.ts';

// biome-ignore lint/complexity/useRegexLiterals: the compile target has no literal with the v flag.
const EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

// That pattern is slow, and a bot sends the same few emoji all day.
const knownEmoji = new Set<string>();

function isEmoji(name: string): boolean {
  if (!knownEmoji.has(name) && (EMOJI.test(name) || EMOJI.test(`${name}\ufe0f`))) knownEmoji.add(name);
  return knownEmoji.has(name);
}

const emoji = z.object({ name: z.string().refine(isEmoji, 'Invalid emoji') });

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    custom_id: text(1, 100).optional(),
    url: z
      .url({ protocol: /^https?$/ })
      .max(512)
      .optional(),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label || it.emoji, 'A button needs a label or an emoji')
  .refine(
    (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button has a url, any other a custom id, and none has both',
  );

const select = {
  custom_id: text(1, 100),
  placeholder: text(0, 150).optional(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  required: z.boolean().optional(),
  disabled: z.boolean().optional(),
};

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const stringSelect = z
  .object({ ...select, type: z.literal(ComponentType.StringSelect), options: z.array(option).min(1).max(25) })
  .refine((it) => allDifferent(it.options.map(({ value }) => value)), 'The option value is already used')
  .refine((it) => it.max_values <= it.options.length, 'max_values is over the number of options')
  .refine((it) => it.options.filter((each) => each.default).length <= it.max_values, 'Too many defaults');

const filledSelect = <Type extends ComponentType>(type: Type, kind: string) =>
  z.object({
    ...select,
    type: z.literal(type),
    default_values: z.array(z.object({ id: snowflake, type: z.literal(kind) })).default([]),
  });

const control = z
  .discriminatedUnion(
    'type',
    [
      button,
      stringSelect,
      filledSelect(ComponentType.UserSelect, 'user'),
      filledSelect(ComponentType.RoleSelect, 'role'),
      filledSelect(ComponentType.ChannelSelect, 'channel').extend({
        channel_types: z.array(z.int()).optional(),
      }),
    ],
    { error: 'The stand-in takes only buttons, and string, user, role and channel selects' },
  )
  .refine((it) => !('min_values' in it) || it.min_values <= it.max_values, 'min_values is over max_values')
  .refine(
    (it) => !('min_values' in it) || it.min_values > 0 || it.required === false,
    'min_values may be 0 only if required is false',
  )
  .refine(
    (it) => !('default_values' in it) || it.default_values.length <= it.max_values,
    'Too many defaults',
  );

const row = z.object({
  type: z.literal(ComponentType.ActionRow, 'The stand-in takes only action rows'),
  components: z
    .array(control)
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === ComponentType.Button),
      'A select takes a whole row',
    ),
});

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(controlsOf(all).flatMap((each) => each.custom_id ?? [])),
    'Component custom id cannot be duplicated',
  );

export type Row = z.infer<typeof row>;
export type Control = z.infer<typeof control>;
export type Select = Exclude<Control, { type: ComponentType.Button }>;

export function controlsOf(all: readonly Row[]): Control[] {
  return all.flatMap(({ components }) => components);
}
