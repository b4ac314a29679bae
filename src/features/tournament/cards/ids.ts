import { z } from 'zod';
import { defineCustomIds, field } from '../../../discord/cards/custom-id.ts';

const { ref: tournament, number, text } = field;

const entrantStep = z.enum(['show', 'join', 'leave', 'withdraw']);
const organiserStep = z.enum([
  'panel',
  'start',
  'fill',
  'level',
  'askRemove',
  'remove',
  'askSettle',
  'settle',
  'askCancel',
  'cancel',
]);

export type EntrantStep = z.output<typeof entrantStep>;
export type OrganiserStep = z.output<typeof organiserStep>;

export const customId = defineCustomIds({
  tournament: z.tuple([tournament, entrantStep]),
  tournamentPage: z.tuple([tournament, number, number, z.enum(['pairings', 'standings'])]),
  /** With a bot's controller, `none`, or nothing to be shown the choice. */
  enterBot: z.tuple([tournament, text]),
  tournamentList: z.tuple([number]),
  organise: z.tuple([tournament, organiserStep, text]),
});
