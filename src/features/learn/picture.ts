import type { Picture } from '../../discord/cards/card.ts';
import { boardPicture } from '../../discord/cards/scene.ts';
import { inked } from '../../drawing/kit/pen.ts';
import { encodePng } from '../../drawing/kit/png.ts';
import { sprites } from '../../drawing/kit/sprite.ts';
import type { Scene } from '../../drawing/painter.ts';
import { tileName } from '../../games/bomber/board/grid.ts';
import { gridPainter } from '../../games/bomber/painter/index.ts';
import { BoardCanvas } from '../../games/bomber/painter/scene/canvas.ts';
import type { Event } from '../../games/bomber/state/events.ts';
import type { Position } from '../../games/bomber/state/position.ts';
import type { Game } from '../../games/kit/game.ts';
import type { Say } from '../../text/catalogue.ts';

/** Chequered, like the 🏁 of the lesson's words, and so unlike any mark of danger. */
const flag = sprites(30, (pen) => {
  pen.line('M-14 21 L-14 -19', { colour: 'white', width: 3, edge: 'ink' });
  pen.box(4, -7, 32, 24, 0, inked('white'));
  for (let column = 0; column < 4; column++)
    for (let row = column % 2; row < 3; row += 2) pen.box(8 * column - 8, 8 * row - 15, 8, 8, 0, 'ink');
});

/** The game's own picture, with a flag on the tile to reach, if there is one. */
export function lessonPicture(game: Game, scene: Scene, goal: string | undefined, say: Say): Picture {
  const plain = boardPicture(game, scene, say);
  if (!goal) return plain;
  const { view } = scene as Scene<Position, Event>;
  const picture = gridPainter(view.rules).board(scene as Scene<Position, Event>);
  const tile = view.cells.findIndex((_, each) => tileName(view.grid, each) === goal);
  picture.stamp(flag(), ...new BoardCanvas(view).centreOf(tile));
  return { ...plain, data: encodePng(picture) };
}
