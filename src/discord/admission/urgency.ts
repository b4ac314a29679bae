import type { Interaction } from 'discord.js';
import { ID_SEPARATOR } from '../cards/custom-id.ts';

/** In the order in which they are served: matches in play, then new ones and all else, then what is costly. */
export const URGENCIES = ['play', 'other', 'extra'] as const;
export type Urgency = (typeof URGENCIES)[number];

/** `urgencies` go by the name of a button or of a command. */
export function urgencyOf(interaction: Interaction, urgencies: ReadonlyMap<string, Urgency>): Urgency {
  if (interaction.isAutocomplete()) return 'extra';
  const name =
    'customId' in interaction ? interaction.customId.split(ID_SEPARATOR, 1)[0] : interaction.commandName;
  return urgencies.get(name ?? '') ?? 'other';
}
