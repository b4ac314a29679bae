import { z } from 'zod';
import { defineCustomIds, field } from '../../../discord/cards/custom-id.ts';

const { number, game } = field;

export const customId = defineCustomIds({
  /** A modal's. The bot's name follows, and may itself hold the separator. */
  botBox: z.tuple([game]),
  botOpen: z.tuple([number]),
  botList: z.tuple([]),
  botLog: z.tuple([number]),
  botSource: z.tuple([number]),
  botLoss: z.tuple([number]),
  botLadder: z.tuple([game, number]),
});
