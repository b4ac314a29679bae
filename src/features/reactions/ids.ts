import { z } from 'zod';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { REACTIONS } from './rules.ts';

export const customId = defineCustomIds({ react: z.tuple([field.ref, z.enum(REACTIONS)]) });
