// Tests whether a newcomer can read the boards. Run `npm run build` first.
//   node scripts/reading-test.js make SHEETS KEY.json [SEED]   boards and questions for a reader, and the engine's answers
//   node scripts/reading-test.js score KEY.json ANSWERS.txt
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from 'canvas';
import { GAME_IDS } from '../dist/src/games/kit/game.js';
import { randomStream } from '../dist/src/games/kit/random.js';
import { findGame } from '../dist/src/games/list.js';
import { drawBoard } from '../dist/src/games/pictures.js';
import { speak } from '../dist/src/text/catalogue.js';

const [BOARDS, WIDTH, ABREAST, PER_SHEET, GAP] = [30, 320, 3, 6, 32];
const MARKS = ['A', 'B'];
// Not L, which is read as "left" on a board that has no such column.
const TILES = [...'ABCDEFGHIJK'].flatMap((column) =>
  Array.from({ length: 11 }, (_, row) => column + (row + 1)),
);

const INSTRUCTIONS = `You are player A, and must choose a move. Answer three questions on each board, a line each:
  "bomber 1 safe yes": if you move to the named tile, are you sure not to be hit this turn? yes or no
  "bomber 1 leads A": who leads? A, B or nobody
  "bomber 1 hit both": who could be hit this turn if they stay where they are? A, B, both or nobody`;

/** The scenes of a duel between Normal bots, from turn 4 to turn 30 at most. */
function duel(game, seed) {
  const scenes = [];
  let position = game.setUp(seed, [0, 1]);
  for (let events = [], turn = 1; turn <= 30 && !game.status(position).outcome; turn++) {
    const view = game.view(position);
    if (turn >= 4) scenes.push({ position, view, events, marks: MARKS, viewer: { seat: 0 } });
    const orders = [0, 1].map((seat) =>
      game.chooseOrder('normal', view, seat, randomStream(seed, turn, seat)),
    );
    ({ position, events } = game.step(position, orders, seed));
  }
  return scenes;
}

/** Whether any reply gets the seat hit. Replies that bump it are left out, since it then ends on another tile. */
function canBeHit(game, { position, view }, seat, order) {
  return game.legalOrders(view, 1 - seat).some((reply) => {
    const { events } = game.step(position, seat === 0 ? [order, reply] : [reply, order], 'reading');
    const isBumped = events.some((event) => event.kind === 'bump' && event.seat === seat);
    return !isBumped && game.hitsIn(events).some((hit) => hit.seat === seat);
  });
}

/** A board on which A can move to a tile that is safe, or to one that is not, with the engine's answers. */
function question(game, seed, isSafe) {
  for (let attempt = 0; ; attempt++) {
    const random = randomStream(seed, attempt);
    for (const scene of random.shuffled(duel(game, `${seed}/${attempt}`)).slice(0, 20)) {
      const orders = game.legalOrders(scene.view, 0);
      if (!orders.some((order) => canBeHit(game, scene, 0, order) !== isSafe)) continue;
      const tile = random.shuffled(TILES).find((name) => {
        const { order } = game.readOrder(scene.view, 0, name);
        return order && canBeHit(game, scene, 0, order) !== isSafe;
      });
      if (!tile) continue;
      const [a, b] = game.status(scene.view).scores;
      const hit = MARKS.filter((_, seat) => canBeHit(game, scene, seat, 'stay'));
      const answers = {
        safe: isSafe ? 'yes' : 'no',
        leads: a === b ? 'nobody' : MARKS[Number(b > a)],
        hit: hit.length === 2 ? 'both' : (hit[0] ?? 'nobody'),
      };
      return { scene, tile, answers };
    }
  }
}

async function sheetOf(pngs, firstNumber) {
  const images = await Promise.all(pngs.map((png) => loadImage(png)));
  const height = Math.round((images[0].height * WIDTH) / images[0].width);
  const canvas = createCanvas(ABREAST * (WIDTH + GAP), (PER_SHEET / ABREAST) * (height + GAP));
  const context = Object.assign(canvas.getContext('2d'), {
    fillStyle: 'white',
    font: '20px Shortfuse',
    quality: 'best',
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = 'black';
  for (const [index, image] of images.entries()) {
    const [x, y] = [
      (index % ABREAST) * (WIDTH + GAP) + GAP / 2,
      Math.floor(index / ABREAST) * (height + GAP) + GAP,
    ];
    context.fillText(`Board ${firstNumber + index}`, x, y - 6);
    context.drawImage(image, x, y, WIDTH, height);
  }
  return canvas.toBuffer();
}

async function make(folder, keyFile, seed = 'reading') {
  mkdirSync(folder, { recursive: true });
  const say = speak('en', MARKS);
  const key = {};
  const lines = [INSTRUCTIONS];
  for (const id of GAME_IDS) {
    const game = findGame(id);
    const halves = randomStream(seed, id).shuffled(
      Array.from({ length: BOARDS }, (_, index) => index % 2 === 0),
    );
    const questions = halves.map((isSafe, index) => question(game, `${seed}/${id}/${index}`, isSafe));
    lines.push('', `${id}. Its first board says: ${say(game.pitch)} ${say('board.marks')}`);
    for (const [index, { tile, answers }] of questions.entries()) {
      lines.push(`${id} ${index + 1}: tile ${tile}`);
      for (const [kind, answer] of Object.entries(answers)) key[`${id} ${index + 1} ${kind}`] = answer;
    }
    for (let first = 0; first < BOARDS; first += PER_SHEET) {
      const pngs = questions.slice(first, first + PER_SHEET).map(({ scene }) => drawBoard(game, scene));
      writeFileSync(join(folder, `${id}-${first / PER_SHEET + 1}.png`), await sheetOf(pngs, first + 1));
    }
  }
  writeFileSync(join(folder, 'questions.txt'), `${lines.join('\n')}\n`);
  writeFileSync(keyFile, JSON.stringify(key, null, 2));
}

/** A question with no answer is wrong. Each share stands beside what its commonest answer alone would score. */
function score(keyFile, answersFile) {
  const lines = readFileSync(answersFile, 'utf8').toLowerCase().split('\n');
  const words = lines.map((line) => line.match(/\w+/g) ?? []);
  const given = new Map(words.map((each) => [each.slice(0, 3).join(' '), each[3]]));
  const key = Object.entries(JSON.parse(readFileSync(keyFile, 'utf8')));
  const isRight = ([name, answer]) => given.get(name) === answer.toLowerCase();
  const share = (rows) => `${rows.filter(isRight).length}/${rows.length}`;
  for (const row of key.filter((each) => !isRight(each)))
    console.log(`${row[0]}: ${given.get(row[0]) ?? 'no answer'}, but the engine says ${row[1]}`);
  for (const id of GAME_IDS) {
    const rows = key.filter(([name]) => name.startsWith(id));
    const kinds = ['safe', 'leads', 'hit'].map((kind) => {
      const asked = rows.filter(([name]) => name.endsWith(kind));
      const blind = Math.max(...asked.map(([, answer]) => asked.filter((row) => row[1] === answer).length));
      return `${kind} ${share(asked)} (blind ${blind})`;
    });
    console.log(`${id} ${share(rows)}: ${kinds.join(', ')}`);
  }
  console.log(`all ${share(key)}, ${((100 * key.filter(isRight).length) / key.length).toFixed(1)}%`);
}

const [command, ...args] = process.argv.slice(2);
if (!['make', 'score'].includes(command) || args.length < 2) {
  console.error('Usage: reading-test.js make SHEETS KEY.json [SEED] | score KEY.json ANSWERS.txt');
  process.exit(2);
}
await { make, score }[command](...args);
