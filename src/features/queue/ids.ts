import { z } from 'zod';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { PACES } from '../../match/rules/match.ts';

const { number: entry, game } = field;

export const customId = defineCustomIds({
  find: z.tuple([game, z.enum(PACES)]),
  withdrawWait: z.tuple([entry]),
  ready: z.tuple([entry]),
  playMeanwhile: z.tuple([entry]),
  cancelListed: z.tuple([entry]),
});
