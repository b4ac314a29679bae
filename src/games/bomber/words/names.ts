import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Order, Seat } from '../../game.ts';
import type { Item } from '../cell.ts';
import type { Ruleset } from '../rulesets.ts';

export const itemName = (rules: Ruleset, item: Item): Phrase =>
  phrase(`bomber.item.${item}`, { game: rules.id });

export function spellOrder(rules: Ruleset, order: Order): Phrase {
  return order
    .split(' ')
    .map((word) => phrase('bomber.typed.word', { word, game: rules.id }))
    .reduce((first, second) => phrase('bomber.typed.words', { first, second }));
}

/** Players as a phrase's value, which is spoken as their marks. */
export const marksOf = (players: readonly { seat: Seat }[]): { seat: Seat }[] =>
  players.map(({ seat }) => ({ seat }));
