import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Seat } from '../../game.ts';
import type { Item } from '../cell.ts';
import type { Ruleset } from '../rulesets.ts';

export const itemName = (rules: Ruleset, item: Item): Phrase =>
  phrase(`bomber.item.${item}`, { game: rules.id });

/** Players as a phrase's value, which is spoken as their marks. */
export const marksOf = (players: readonly { seat: Seat }[]): { seat: Seat }[] =>
  players.map(({ seat }) => ({ seat }));
