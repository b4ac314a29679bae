// A Tanks bot. Try it: shortfuse arena --game tanks ./my-bot.js easy
import { best, readBoard } from 'shortfuse/kit';

/** Called once a turn, and returns an order. @param {import('shortfuse/kit').TanksTurn} turn */
export default function (turn) {
  if (turn.game !== 'tanks') throw new Error('For this bot, choose the game tanks.');
  const board = readBoard(turn);
  const enemy = board.enemies[0];

  // Safe orders dodge every shell in the air. Give each a score, and play the best.
  return best(board.safeOrders, (order) => {
    const tile = board.destination(order); // such as 'C3'
    const next = board.play(order); // a turn ahead, if the enemy stands still
    let score = Math.random(); // a little luck makes it harder to read
    score -= board.steps(tile, board.crownTiles); // the crown scores each turn
    score += next.me.score - next.players[enemy.seat].score; // and so do hits
    return score;
  });
}
