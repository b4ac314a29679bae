import { createCanvas, Image } from 'canvas';
import { GAME_IDS, type Game } from '../../src/games/kit/game.ts';
import { findGame } from '../../src/games/list.ts';
import { drawBoard } from '../../src/games/pictures.ts';
import { at } from '../../src/lib/at.ts';
import { median } from '../../src/lib/percentile.ts';
import { ownCpuTime, printTable } from '../support/figures.ts';
import { playTurns } from '../support/matches.ts';

const BOARDS = 150;
const ROUNDS = 5;
const MARKS = ['M', 'N', 'O', 'P'];

/** How much faster a board is than a plain RGBA one, and how large. */
export function board(scale: number): void {
  const rows = GAME_IDS.map((id) => findGame(id)).flatMap((game) =>
    game.seatCounts.map((seats) => [`${game.id}, ${seats} players`, measure(game, seats, BOARDS * scale)]),
  );
  printTable(Object.fromEntries(rows));
}

/** The plain way has only to copy each finished picture and call `toBuffer()`, so the ratio is a lower bound. */
function measure(game: Game, seats: number, least: number) {
  const marks = MARKS.slice(0, seats);
  const scenes = playTurns(game, seats, least).map(({ viewAfter, events }) => ({
    view: viewAfter,
    events,
    marks,
  }));
  const pngs = scenes.map((scene) => drawBoard(game, scene));
  const images = pngs.map((png) => Object.assign(new Image(), { src: png }));
  const canvas = createCanvas(at(images, 0).width, at(images, 0).height);

  // What a game has worked out about a position is remembered, so each round gets new copies.
  const unseen = () => scenes.map((scene) => ({ ...scene, view: game.parse(game.print(scene.view)) }));
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: cpuTimeOfEach(unseen(), (scene) => drawBoard(game, scene)),
    plain: cpuTimeOfEach(images, (image) => {
      canvas.getContext('2d').drawImage(image, 0, 0);
      canvas.toBuffer();
    }),
  }));
  const ours = median(rounds.map((round) => round.ours));
  const plain = median(rounds.map((round) => round.plain));
  const kilobytes = pngs.map(({ length }) => length / 1000);
  return {
    ms: ours,
    'plain ms': plain,
    'times as fast': plain / ours,
    'median KB': median(kilobytes),
    'largest KB': Math.max(...kilobytes),
  };
}

function cpuTimeOfEach<Item>(items: readonly Item[], work: (item: Item) => void): number {
  const before = ownCpuTime();
  for (const item of items) work(item);
  return (ownCpuTime() - before) / items.length;
}
