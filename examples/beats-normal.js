// A Bomber bot that beats Normal. Try it: shortfuse arena ./beats-normal.js normal
// It guesses where the enemy will go and throw, and plays the order that does best against those guesses.
import { best, readBoard } from 'shortfuse/kit';

/** @param {import('shortfuse/kit').GridTurn} turn */
export default function (turn) {
  const board = readBoard(turn);
  const { me, crown } = board;
  const enemy = board.as(board.enemies[0].seat);
  const toCrown = (tile) => Math.min(board.steps(tile, board.nextCrown ?? crown), 12);

  // They are likelier to end near the crown, and not where a blast is due.
  const ends = [...new Set(enemy.legalOrders.map(enemy.destination))];
  const theirTile = chances(ends, (tile) => {
    if (board.danger(tile) === 1) return 0.01;
    const throwing = tile === enemy.me.tile && enemy.me.sticks > 0 && board.distance(tile, me.tile) <= 4;
    return ((board.isSafe(tile) ? 1 : 0.2) * (throwing ? 4 : 1)) / (1 + toCrown(tile)) ** 1.5;
  });

  // They throw at where we stand, or at our way to the crown.
  const ahead = board.destination(board.follow(board.route(crown)));
  const throws = enemy.legalOrders.map(enemy.strikes).filter((tiles) => tiles.length > 0);
  const theirThrow = chances(
    throws,
    (tiles) => 0.05 + tiles.filter((hit) => hit === me.tile || hit === ahead).length,
  );

  return best(board.safeOrders, (order) => {
    const tile = board.destination(order);
    const struck = board.strikes(order);
    const bombed = order.startsWith('bomb') ? board.blast(me.tile) : [];
    let score = 0.3 * Math.random() - 0.4 * toCrown(tile);
    if (tile === crown) score += 1;
    score += 5 * theirTile((end) => struck.includes(end));
    score -= 4 * theirThrow((tiles) => tiles.includes(tile));
    if (struck.length > 0) score -= 1.2; // sticks are scarce
    if (me.sticks < 2 && [...struck, ...bombed].some((hit) => board.crates.includes(hit))) score += 1;
    if (bombed.length > 0) score += theirTile((end) => bombed.includes(end)) - 0.3;
    if (!board.isSafe(tile) || bombed.includes(tile)) score -= 0.8;
    // A bump could leave us in a blast.
    if (board.danger(me.tile) === 1) score -= 4 * theirTile((end) => board.distance(end, tile) <= 1);
    return score;
  });
}

/** Weighs some guesses. The result tells how likely it is that the true one passes a test. */
function chances(guesses, weigh) {
  const weights = guesses.map(weigh);
  const total = weights.reduce((sum, weight) => sum + weight, 0.001);
  return (test) => guesses.reduce((sum, guess, index) => sum + (test(guess) ? weights[index] : 0), 0) / total;
}
