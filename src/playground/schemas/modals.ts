import { ComponentType, TextInputStyle } from 'discord.js';
import { z } from 'zod';
import { allDifferent, text } from './fields.ts';

const input = z.object({
  type: z.literal(ComponentType.TextInput, 'The stand-in takes only text inputs in a modal'),
  custom_id: text(1, 100),
  style: z.enum(TextInputStyle),
  min_length: z.int().min(0).max(4000).default(0),
  max_length: z.int().min(1).max(4000).default(4000),
  required: z.boolean().default(true),
  value: text(0, 4000).default(''),
  placeholder: text(0, 100).default(''),
});

const field = z.object({
  type: z.literal(
    ComponentType.Label,
    'The stand-in takes only labels in a modal: rows are deprecated there',
  ),
  label: text(1, 45),
  description: text(1, 100).optional(),
  component: input,
});

export const modalBody = z.object({
  custom_id: text(1, 100),
  title: text(1, 45),
  components: z
    .array(field)
    .min(1)
    .max(5)
    .refine(
      (all) => allDifferent(all.map((it) => it.component.custom_id)),
      'Component custom id cannot be duplicated',
    ),
});

export type ModalBody = z.infer<typeof modalBody>;
