import { z } from 'zod';
import { defineCustomIds } from '../../discord/cards/custom-id.ts';

export const customId = defineCustomIds({ forget: z.tuple([]) });
