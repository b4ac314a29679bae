// Engine steps a second, on one core: `npm run build && node bench/engine.js`.
// The turns are those of seeded matches between Normal bots, so the mix of walks and blasts is a real one.
import { dangerMap } from '../dist/src/games/bomber/danger.js';
import { advance } from '../dist/src/games/bomber/engine.js';
import { bomber, bubbles, classic } from '../dist/src/games/bomber/games.js';
import { parseOrder, STAY } from '../dist/src/games/bomber/order-code.js';
import { randomStream } from '../dist/src/games/random.js';

const MATCHES = 20;
const ROUNDS = 5;
const ROUND_SECONDS = 0.2;

function recordTurns(game, teams) {
  const turns = [];
  for (let match = 0; match < MATCHES; match++) {
    const seed = `bench ${match}`;
    const random = randomStream(seed, 'bots');
    let position = game.setUp(seed, teams);
    while (!game.status(position).outcome) {
      const view = game.view(position);
      const codes = game
        .status(view)
        .playing.map((plays, seat) =>
          plays ? parseOrder(game.chooseOrder('normal', view, seat, random)) : STAY,
        );
      turns.push({ view, codes });
      position = advance(position, codes, seed);
    }
  }
  return turns;
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The median round, by processor time, so that a busy machine matters little. */
function perSecond(turns, work) {
  const rates = Array.from({ length: ROUNDS }, () => {
    const start = cpuSeconds();
    let count = 0;
    while (cpuSeconds() - start < ROUND_SECONDS) {
      for (const turn of turns) work(turn);
      count += turns.length;
    }
    return count / (cpuSeconds() - start);
  });
  return Math.round(rates.sort((a, b) => a - b)[ROUNDS >> 1] / 1000) * 1000;
}

const rows = [bomber, classic, bubbles].flatMap((game) =>
  game.seatCounts.map((seats) => {
    const turns = recordTurns(game, [...Array(seats).keys()]);
    return {
      game: game.id,
      seats,
      'steps/s': perSecond(turns, ({ view, codes }) => advance(view, codes)),
      'danger maps/s': perSecond(turns, ({ view }) => dangerMap(view)),
    };
  }),
);
console.table(rows);
