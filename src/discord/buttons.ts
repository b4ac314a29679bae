import type { z } from 'zod';
import { type CustomIds, ID_SEPARATOR, type Schemas } from './cards/custom-id.ts';
import type { Answer, Handler, InteractionContext } from './context.ts';

/** By name. Each gives nothing if it cannot read the rest of the id. */
export type Buttons = Record<string, (context: InteractionContext, fields: string[]) => Answer | undefined>;

/** Pairs each of a feature's ids with what it does. The compiler refuses one that is left out. */
export function handleButtons<Own extends Schemas>(
  { schemas }: CustomIds<Own>,
  handlers: NoInfer<{ [Name in keyof Own]: Handler<z.output<Own[Name]>> }>,
): Buttons {
  const entries = Object.entries(schemas).map(([name, schema]): [string, Buttons[string]] => [
    name,
    (context, fields) => {
      // Fields beyond its own only keep ids apart within a message.
      const { data } = schema.safeParse(fields.slice(0, schema.def.items.length));
      return data && (handlers[name] as Handler<unknown[]>)(context, ...data);
    },
  ]);
  return Object.fromEntries(entries);
}

/** Does what a button with this id does. Nothing, if no feature understands it. */
export function press(context: InteractionContext, customId: string): Answer | undefined {
  const [name = '', ...fields] = customId.split(ID_SEPARATOR);
  const owner = context.features.find(({ buttons = {} }) => Object.hasOwn(buttons, name));
  return owner?.buttons?.[name]?.(context, fields);
}
