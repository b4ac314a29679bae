import type { Order, Seat } from '../../games/game.ts';
import type { Point } from '../../games/tanks/geometry.ts';
import { parse } from '../../games/tanks/notation.ts';
import type { Position } from '../../games/tanks/position.ts';
import { driveOf } from '../../games/tanks/prospects.ts';
import { step } from '../../games/tanks/turn.ts';
import { numberedPanels } from '../kit/panels.ts';
import type { Picture } from '../kit/picture.ts';
import { drawDrive } from './arrows.ts';
import { drawStill } from './board.ts';
import { Stage } from './stage.ts';

// Each panel is a real position, played by the real rules.

const PANEL: Point = { x: 5000, y: 4000 };
const MARKS = ['A', 'B'];
const ARROW = { colour: 'white', width: 4, edge: 'ink' } as const;
const ABOVE_THE_CROWN: Point = { x: -500, y: -3500 };
const FAR_AWAY = '-4000,3000 score 0';

const duel = (gunner: Seat, first: string, second: string): Position =>
  parse(`turn 1 gunner ${gunner}\ntank ${first}\ntank ${second}`);

function driving(): Picture {
  const stage = Stage.closeUp({ x: -500, y: -800 }, PANEL);
  const view = duel(1, '2500,1200 score 0', FAR_AWAY);
  for (const order of ['up right', 'right right', 'down right', 'orbit clockwise', 'orbit anticlockwise']) {
    drawDrive(stage, driveOf(view, 0, order).path, ARROW);
  }
  drawStill(stage, { view, events: [], marks: MARKS }, { looksAhead: false });
  return stage.picture;
}

function waiting(corner: Point, view: Position): Picture {
  const stage = Stage.closeUp(corner, PANEL);
  drawStill(stage, { view, events: [], marks: MARKS });
  return stage.picture;
}

/** A turn just played, with an arrow for each drive and no gun loaded for the next. */
function played(corner: Point, before: Position, orders: readonly Order[]): Picture {
  const stage = Stage.closeUp(corner, PANEL);
  const { position, events } = step(before, orders, 'help');
  drawStill(stage, { view: position, events, marks: MARKS }, { looksAhead: false });
  for (const [seat, order] of orders.entries()) {
    const { path } = driveOf(before, seat, order);
    drawDrive(stage, path.slice(0, -3), ARROW);
  }
  return stage.picture;
}

export function drawHelp(): Picture {
  return numberedPanels([
    driving(),
    waiting(ABOVE_THE_CROWN, duel(0, '0,-2200 score 0', '3200,-2100 score 0')),
    played(ABOVE_THE_CROWN, duel(0, '1500,-2900 score 0', '3700,-2900 score 0'), ['down down', 'down down']),
    played(ABOVE_THE_CROWN, duel(0, '0,-2700 score 0', '2600,-2700 score 0'), ['right right', 'down down']),
    waiting(ABOVE_THE_CROWN, duel(0, '300,-600 score 0', '3500,-2500 score 0 shield 2')),
    played({ x: -3000, y: -2000 }, duel(0, '-2400,600 score 0', `${FAR_AWAY} shield 1`), [
      'right right',
      'stay',
    ]),
  ]);
}
