import { z } from 'zod';
import { defineCustomIds, field } from '../../../discord/cards/custom-id.ts';

const party = z.tuple([field.ref]);

export const customId = defineCustomIds({
  partyPlay: party,
  partyLeaveLine: party,
  partyAgain: party,
  partyAskEnd: party,
  partyEnd: party,
});
