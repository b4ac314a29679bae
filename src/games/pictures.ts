import { withNumber } from '../drawing/kit/panels.ts';
import type { Picture } from '../drawing/kit/picture.ts';
import { encodePng } from '../drawing/kit/png.ts';
import type { Painter, Scene } from '../drawing/painter.ts';
import { type Finisher, podium } from '../drawing/podium.ts';
import { leadersOf, withScoreboard } from '../drawing/scoreboard.ts';
import { animate } from './animation.ts';
import { ALL_GAME_IDS, type Game, type GameId } from './kit/game.ts';
import { findGame } from './list.ts';

// To import this file is to load canvas, which a worker thread must never do.
const PAINTERS = Object.fromEntries(
  await Promise.all(ALL_GAME_IDS.map(async (id) => [id, await findGame(id).loadPainter()])),
) as Record<GameId, Painter>;

const painterOf = ({ id }: Game) => PAINTERS[id];

/** A PNG. Its strip shows the turn that awaits orders and who leads, or at the end who won. */
export function drawBoard(game: Game, scene: Scene): Buffer {
  const board = painterOf(game).board(scene);
  const picture = scene.isUnscored ? board : withStanding(game, board, scene);
  const png = encodePng(picture);
  board.recycle();
  picture.recycle();
  return png;
}

function withStanding(game: Game, board: Picture, scene: Scene): Picture {
  const status = game.status(scene.view);
  const shown = status.outcome ? status : { ...status, turn: status.turn + 1 };
  const painter = painterOf(game);
  if (painter.withScores) return painter.withScores(board, shown, scene);
  return withScoreboard(board, shown, scene.marks, status.outcome ? [] : leadersOf(status, scene.teams));
}

/** A PNG of a turn gone by, with its scores. It is the size of the animation, so that a replay keeps its shape. */
export function drawPastBoard(game: Game, scene: Scene): Buffer {
  const painter = painterOf(game);
  const [board, status] = [painter.board(scene), game.status(scene.view)];
  return encodePng(painter.withScores?.(board, status, scene) ?? withScoreboard(board, status, scene.marks));
}

/** A PNG for one page of a review, which bears that page's number as the chart does. */
export function drawKeyTurn(game: Game, scene: Scene, number: number): Buffer {
  return encodePng(withNumber(painterOf(game).board(scene), number));
}

/** A PNG of the newest rules, with no words. */
export function drawHelp(game: Game): Buffer {
  return encodePng(painterOf(game).help());
}

/** A GIF under 2 MB, from the starting scene and one for each turn. It takes seconds. */
export function drawReplay(game: Game, scenes: readonly Scene[]): Buffer {
  return animate(game, painterOf(game), scenes);
}

/** A PNG of how a party ended, from everyone who took part, best first. */
export function drawPodium(finishers: readonly Finisher[]): Buffer {
  return encodePng(podium(finishers));
}
