import { Locale } from 'discord.js';
import { z } from 'zod';

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not a snowflake');

/** Discord counts code points, not UTF-16 units. */
export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine(
      (value) => value.length >= min && (value.length <= max || [...value].length <= max),
      `Must be between ${min} and ${max} in length`,
    );
}

export function translations(value: z.ZodString): z.ZodType<Translations> {
  return z.partialRecord(z.enum(Locale), value.nullable()).nullish();
}

export type Translations = Partial<Record<string, string | null>> | null | undefined;

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
