import { z } from 'zod';
import { defineCustomIds, field } from '../../../discord/cards/custom-id.ts';

const { ref: match, number } = field;

export const customId = defineCustomIds({
  replay: z.tuple([match]),
  step: z.tuple([match, number]),
  jump: z.tuple([match]),
  shareReplay: z.tuple([match]),
  review: z.tuple([match]),
  reviewPage: z.tuple([match, number]),
});
