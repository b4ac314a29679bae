import type { Interaction } from 'discord.js';
import { type ActionName, ID_SEPARATOR } from '../interactions/action-ids.ts';

/** In the order in which they are served: matches in play, then new ones and all else, then what is costly. */
export const URGENCIES = ['play', 'other', 'extra'] as const;
export type Urgency = (typeof URGENCIES)[number];

/** By the name of a button's action, or of a command. */
const URGENCY: Partial<Record<ActionName | 'move', Urgency>> = {
  order: 'play',
  confirm: 'play',
  arm: 'play',
  move: 'play',
  menu: 'play',
  board: 'play',
  words: 'play',
  resign: 'play',
  ready: 'play',
  hint: 'extra',
  takeHint: 'extra',
  replay: 'extra',
  review: 'extra',
  reviewPage: 'extra',
  step: 'extra',
  jump: 'extra',
  shareReplay: 'extra',
};

export function urgencyOf(interaction: Interaction): Urgency {
  if (interaction.isAutocomplete()) return 'extra';
  const name =
    'customId' in interaction ? interaction.customId.split(ID_SEPARATOR, 1)[0] : interaction.commandName;
  return (name && Object.hasOwn(URGENCY, name) && URGENCY[name as ActionName]) || 'other';
}
