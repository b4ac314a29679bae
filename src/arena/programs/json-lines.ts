import { turnFor } from '../../kit/turn.ts';
import { speak } from '../../text/catalogue.ts';
import type { Protocol } from './outside.ts';
import { Forfeit, quote } from './program.ts';

/** The protocol of every game: one JSON object a turn each way. docs/developers/arena.md describes it. */
export const jsonLines: Protocol = () => ({
  question: ({ game, view, seat, lastOrders }) =>
    `${JSON.stringify(turnFor(game, view, seat, lastOrders))}\n`,

  readAnswer({ game, view, seat }, line) {
    const typed = orderIn(line);
    if (typeof typed !== 'string') throw new Forfeit(`printed ${quote(line)} where {"order": "…"} was due`);
    const read = game.readOrder(view, seat, typed);
    if ('order' in read) return read.order;
    throw new Forfeit(`gave the order ${quote(typed)}, which was refused: ${speak('en')(read.refusal)}`);
  },
});

function orderIn(line: string): unknown {
  try {
    return JSON.parse(line)?.order;
  } catch {
    return undefined;
  }
}
