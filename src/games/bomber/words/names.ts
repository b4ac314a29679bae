import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Order, Seat } from '../../kit/game.ts';
import type { Item } from '../board/cell.ts';
import type { Position } from '../state/position.ts';
import type { Ruleset } from '../state/ruleset.ts';

export const itemName = (rules: Ruleset, item: Item): Phrase =>
  phrase(`bomber.item.${item}`, { game: rules.id });

export function spellOrder(rules: Ruleset, order: Order): Phrase {
  return order
    .split(' ')
    .map((word) => phrase('bomber.typed.word', { word, game: rules.id }))
    .reduce((first, second) => phrase('bomber.typed.words', { first, second }));
}

/** When a countdown that shows `moves` runs out: "this turn", "next turn" or "on turn 9". */
export const whenHit = ({ turn }: Position, moves: number): Phrase =>
  phrase('bomber.when', { moves, turn: turn + moves - 1 });

/** One or more clauses as one. An array would be joined as a list of nouns, which in Chinese is another thing. */
export const allOf = (clauses: readonly Phrase[]): Phrase =>
  clauses.reduce((first, second, index) =>
    phrase(index < clauses.length - 1 ? 'bomber.join.comma' : 'bomber.join.and', { first, second }),
  );

/** Players as a phrase's value, which is spoken as their marks. */
export const marksOf = (players: readonly { seat: Seat }[]): { seat: Seat }[] =>
  players.map(({ seat }) => ({ seat }));

export const sentences = (all: readonly Phrase[]): Phrase =>
  all.reduce((first, second) => phrase('bomber.join.sentences', { first, second }));

export const semicolons = (clauses: readonly Phrase[]): Phrase =>
  clauses.reduce((first, second) => phrase('bomber.join.semicolon', { first, second }));

/** A game's name, pitch and help, with the numbers of its rules. */
export function introduce(rules: Ruleset) {
  const { id, lastTurn, fuse, reach, hearts, mostSticks, needles, mostNeedles, hitPoints } = rules;
  const numbers = { lastTurn, fuse, reach, hearts, mostSticks, needles, mostNeedles, hitPoints };
  return {
    name: phrase(`bomber.name.${id}`),
    pitch: phrase(`bomber.pitch.${id}`, numbers),
    help: phrase(`bomber.help.${id}`, numbers),
  };
}
