import { z } from 'zod';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';

const dateAndStep = z.tuple([z.iso.date(), field.number]);

export const customId = defineCustomIds({ puzzleRetry: dateAndStep, puzzleShare: dateAndStep });
