// How much faster a board is than a plain RGBA one, and how large. After a build: node bench/board.js [GAME…]
import { fileURLToPath } from 'node:url';
import { createCanvas, Image } from 'canvas';
import { GAME_IDS } from '../dist/src/games/game.js';
import { findGame } from '../dist/src/games/list.js';
import { randomStream } from '../dist/src/games/random.js';
import { drawBoard } from '../dist/src/render/index.js';

const BOARDS = 150;
const ROUNDS = 3;

/**
 * Times `drawBoard` against `toBuffer()` as it comes, on the same boards from matches between Normal bots. The
 * plain way is given each finished picture to copy in one `drawImage`, so the ratio is a lower bound.
 */
export function measureBoards(id, seats) {
  const scenes = playScenes(findGame(id), seats);
  const pngs = scenes.map((scene) => drawBoard(id, scene));
  const canvases = new Map();
  const plainWays = pngs.map((png) => {
    const image = Object.assign(new Image(), { src: png });
    const size = `${image.width}×${image.height}`;
    if (!canvases.has(size)) canvases.set(size, createCanvas(image.width, image.height));
    return () => {
      canvases.get(size).getContext('2d').drawImage(image, 0, 0);
      return canvases.get(size).toBuffer();
    };
  });

  let [ours, plain] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    ours += cpuMilliseconds(() => scenes.map((scene) => drawBoard(id, scene)));
    plain += cpuMilliseconds(() => plainWays.map((draw) => draw()));
  }
  const sizes = pngs.map((png) => png.length).sort((a, b) => a - b);
  return {
    game: id,
    seats,
    ms: ours / ROUNDS / scenes.length,
    plainMs: plain / ROUNDS / scenes.length,
    timesAsFast: plain / ours,
    medianBytes: sizes[sizes.length >> 1],
    largestBytes: sizes.at(-1),
  };
}

function playScenes(game, seats) {
  const teams = [...Array(seats).keys()];
  const marks = ['M', 'N', 'O', 'P'].slice(0, seats);
  const scenes = [];
  for (let match = 0; scenes.length < BOARDS; match++) {
    const seed = `board-${match}`;
    const random = randomStream(seed, 'bots');
    let position = game.setUp(seed, teams);
    while (!game.status(position).outcome) {
      const view = game.view(position);
      const orders = game
        .status(position)
        .playing.map((plays, seat) => (plays ? game.chooseOrder('normal', view, seat, random) : undefined));
      const step = game.step(position, orders, seed);
      position = step.position;
      scenes.push({ view: game.view(position), events: step.events, marks });
    }
  }
  return scenes;
}

function cpuMilliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const ids = process.argv.length > 2 ? process.argv.slice(2) : GAME_IDS;
  const rows = ids.flatMap((id) => findGame(id).seatCounts.map((seats) => measureBoards(id, seats)));
  const rounded = (value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
  console.table(
    rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, rounded(value)]))),
  );
}
