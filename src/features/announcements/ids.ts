import { z } from 'zod';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';

export const customId = defineCustomIds({ callRole: z.tuple([field.ref]) });
