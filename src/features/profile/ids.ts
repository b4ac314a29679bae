import { z } from 'zod';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { SCOPES } from '../ratings/index.ts';

const { text: userId, text: ownerId, game } = field;

export const customId = defineCustomIds({ record: z.tuple([userId, game, ownerId, z.enum(SCOPES)]) });
