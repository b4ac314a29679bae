import { z } from 'zod';
import { ALL_GAME_IDS } from '../../games/kit/game.ts';

/** A match or a tournament, as a button names it. Those stored before there were keys have an empty one. */
export interface Ref {
  readonly id: number;
  readonly key: string;
}

export const ID_SEPARATOR = '|';

/** The usual things for a button to carry. */
export const field = {
  number: z.coerce.number().int().nonnegative(),
  text: z.string(),
  game: z.enum(ALL_GAME_IDS),
  ref: z
    .string()
    .regex(/^\d+(\.[\w-]+)?$/)
    .transform((text): Ref => ({ id: Number.parseInt(text, 10), key: text.split('.')[1] ?? '' })),
};

export type Schemas = Record<string, z.ZodTuple>;

export interface CustomIds<Buttons extends Schemas> {
  <Name extends keyof Buttons & string>(name: Name, ...values: z.output<Buttons[Name]>): string;
  readonly schemas: Buttons;
}

/** What each of a feature's buttons and selects carries in its id. Old messages keep them, so none ever changes. */
export function defineCustomIds<Buttons extends Schemas>(schemas: Buttons): CustomIds<Buttons> {
  const customId = (name: string, ...values: unknown[]) => [name, ...values.map(print)].join(ID_SEPARATOR);
  return Object.assign(customId, { schemas });
}

const print = (value: unknown) => (typeof value === 'object' ? printRef(value as Ref) : value);

/** As `field.ref` reads it. */
export function printRef({ id, key }: Ref): string {
  return key ? `${id}.${key}` : String(id);
}
