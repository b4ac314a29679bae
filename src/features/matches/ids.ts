import { z } from 'zod';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';

export const customId = defineCustomIds({
  matches: z.tuple([field.number]),
  leaveListed: z.tuple([field.ref]),
});
