import type { Game, Order, Seat } from '../kit/game.ts';
import { findKeywords, gistOf } from './gist.ts';
import { tokenise } from './grammar/tokens.ts';
import { intentsOf } from './intent.ts';

/**
 * The legal orders that a half-typed one may become, in any language, safe before deadly. What it means as it
 * stands comes first. With nothing typed, that is all of them.
 */
export function completions(game: Game, view: unknown, seat: Seat, typed: string): Order[] {
  const tokens = tokenise(typed);
  const last = tokens.at(-1);
  const endings = last ? findKeywords((word) => word.startsWith(last)) : [];
  const finished = endings.length > 0 ? endings.map((word) => tokens.with(-1, word)) : [tokens];
  // An ending that makes the sentence fit is likelier than one that does not.
  const fitting = finished.filter((each) => intentsOf(each.join(' '), 0).length > 0);
  const beginnings = last ? (fitting.length > 0 ? fitting : finished).flatMap(beginningsOf) : [''];
  const begun = game
    .legalOrders(view, seat)
    .filter((order) => beginnings.some((each) => order.startsWith(each)));
  const deadly = begun.filter((order) => game.isDeadly(view, seat, order));
  const ranked = [...begun.filter((order) => !deadly.includes(order)), ...deadly];

  const read = game.readOrder(view, seat, typed);
  if ('order' in read) return [...new Set([read.order, ...ranked])];
  return ranked.length > 0 ? ranked : (read.readings ?? []);
}

/** What has been asked for so far, in the notation of orders. */
function beginningsOf(tokens: readonly string[]): string[] {
  return gistOf(tokens)
    .intents.map(({ action, walk, stays, orbit }) =>
      [action, ...walk, stays && 'stay', orbit && 'orbit', orbit !== 'unsaid' && orbit]
        .filter(Boolean)
        .join(' '),
    )
    .filter(Boolean);
}
