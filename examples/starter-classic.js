// A Classic bot. Try it: shortfuse arena --game classic ./my-bot.js easy
import { best, readBoard } from 'shortfuse/kit';

/** Called once a turn, and returns an order. @param {import('shortfuse/kit').GridTurn} turn */
export default function (turn) {
  if (turn.game !== 'classic') throw new Error('For this bot, choose the game classic.');
  const board = readBoard(turn);
  const crates = board.crates.filter(board.isSafe); // those that no bomb is about to break
  const hitsCrate = board.blast(board.me.tile).some((tile) => crates.includes(tile));

  // Safe orders leave a way out of every blast. Give each a score, and play the best.
  return best(board.safeOrders, (order) => {
    const tile = board.destination(order); // such as 'C3'
    let score = 3 * Math.random(); // luck keeps it from getting stuck
    score -= Math.min(board.steps(tile, crates), 20); // each crate scores, so head for the nearest
    if (order.startsWith('bomb')) score += hitsCrate ? 10 : -10;
    if (!board.isSafe(tile)) score -= 1;
    return score;
  });
}
