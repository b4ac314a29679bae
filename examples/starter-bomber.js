// A Bomber bot. Try it: shortfuse arena ./my-bot.js easy
import { best, readBoard } from 'shortfuse/kit';

/** Called once a turn, and returns an order. @param {import('shortfuse/kit').GridTurn} turn */
export default function (turn) {
  if (turn.game !== 'bomber') throw new Error('For this bot, choose the game bomber.');
  const board = readBoard(turn);
  const enemy = board.enemies[0];
  const crown = board.nextCrown ?? board.crown;

  // Safe orders leave a way out of every blast. Give each a score, and play the best.
  return best(board.safeOrders, (order) => {
    const tile = board.destination(order); // such as 'C3'
    let score = Math.random(); // a little luck makes it harder to read
    score -= board.steps(tile, crown); // the crown scores each turn
    if (board.strikes(order).includes(enemy.tile))
      score += 3; // dynamite, in case they stand still
    else if (order.startsWith('throw')) score -= 3;
    if (!board.isSafe(tile)) score -= 1;
    return score;
  });
}
