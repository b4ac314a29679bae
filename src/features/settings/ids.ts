import { z } from 'zod';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';

const setting = z.enum([
  'channels',
  'pace',
  'language',
  'threadsOn',
  'threadsOff',
  'pingsOn',
  'pingsOff',
  'end',
]);

export type Setting = z.output<typeof setting>;

export const customId = defineCustomIds({
  setting: z.tuple([setting]),
  endMatch: z.tuple([field.ref]),
  settingsPage: z.tuple([field.text, field.text, field.text]),
});
