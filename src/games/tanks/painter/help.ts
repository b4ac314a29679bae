import { CHOICE_STROKE, choiceArrow, couldBeHit, hitSign, willBeHit } from '../../../drawing/kit/marks.ts';
import { leadsTo, numberedPanels } from '../../../drawing/kit/panels.ts';
import { Picture } from '../../../drawing/kit/picture.ts';
import { badge } from '../../../drawing/kit/seats.ts';
import { at } from '../../../lib/at.ts';
import type { Order, Seat } from '../../kit/game.ts';
import type { Point } from '../physics/geometry.ts';
import { parse } from '../rules/notation.ts';
import type { Position } from '../rules/position.ts';
import { driveOf } from '../rules/prospects.ts';
import { TANKS_2 } from '../rules/rulesets.ts';
import { step } from '../rules/turn.ts';
import { drawDrive } from './scene/arrows.ts';
import { drawStill } from './scene/board.ts';
import { BoardCanvas } from './scene/canvas.ts';
import { drawChoices } from './scene/warnings.ts';
import { blast } from './sprites/traces.ts';
import { questionMark } from './sprites/warnings.ts';

// Each panel is a real position, played by the real rules.

const PANEL: Point = { x: 5000, y: 4000 };
const MARKS = ['A', 'B'];
const ARROW = { colour: 'white', width: 4, edge: 'ink' } as const;
const ABOVE_THE_CROWN: Point = { x: -500, y: -3500 };
const SOME_ORDERS = ['up right', 'right right', 'down right', 'orbit clockwise', 'orbit anticlockwise'];
const FAR_AWAY = '-4000,3000 score 0';

/** A's turn to fire, unless another gunner is named. */
const onDunes = (lines: readonly string[], gunner: Seat = 0): Position =>
  parse(TANKS_2, [`turn 1 gunner ${gunner} field dunes`, ...lines].join('\n'));

function driving(corner: Point, view: Position, orders: readonly Order[]): Picture {
  const canvas = BoardCanvas.closeUp(view, corner, PANEL);
  for (const order of orders) drawDrive(canvas, driveOf(view, 0, order).path, CHOICE_STROKE);
  drawStill(canvas, { view, events: [], marks: MARKS }, { looksAhead: false });
  return canvas.picture;
}

function waiting(corner: Point, view: Position): Picture {
  const canvas = BoardCanvas.closeUp(view, corner, PANEL);
  const scene = { view, events: [], marks: MARKS, viewer: { seat: 1 } };
  drawStill(canvas, scene);
  drawChoices(canvas, scene);
  return canvas.picture;
}

/** A turn just played, with an arrow for each drive and no gun loaded for the next. The seed places a hit tank. */
function played(corner: Point, before: Position, orders: readonly Order[], seed = 'help'): Picture {
  const canvas = BoardCanvas.closeUp(before, corner, PANEL);
  const { position, events } = step(before, orders, seed);
  drawStill(canvas, { view: position, events, marks: MARKS }, { looksAhead: false });
  for (const [seat, order] of orders.entries()) {
    const { path } = driveOf(before, seat, order);
    drawDrive(canvas, path.slice(0, -3), ARROW);
  }
  return canvas.picture;
}

export function drawHelp(): Picture {
  const tank = (place: string) => `tank ${place} score 0`;
  const far = `tank ${FAR_AWAY} shield 1`;
  const lessons = [
    driving({ x: -3500, y: -2500 }, onDunes([tank('-1000,-1000'), far]), SOME_ORDERS),
    waiting(
      ABOVE_THE_CROWN,
      onDunes([tank('0,-2000'), tank('3000,-2000'), 'shell 0 at -300,-3000 by 400,0']),
    ),
    played(
      ABOVE_THE_CROWN,
      onDunes([tank('1000,-3000'), tank('3000,-3000')]),
      ['down down', 'down down'],
      'away',
    ),
    waiting(ABOVE_THE_CROWN, onDunes([tank('0,0'), `${tank('3000,-2000')} shield 2`])),
    played({ x: -2500, y: -1500 }, onDunes([tank('-2000,1000'), far]), ['right right', 'stay']),
  ];
  return numberedPanels(lessons, [signsLegend(at(lessons, 0))]);
}

/** Each sign beside what it means for a tank that stops there: hit, perhaps hit, or safe. */
function signsLegend({ columns, rows }: Picture): Picture {
  const picture = new Picture(columns, rows, 1, 'woodDark');
  const meanings = [
    [[willBeHit(48, 1), hitSign(1)], [blast(1, 'B')]],
    [[couldBeHit(1.3, true)], [questionMark()]],
    [[choiceArrow(0, false)], [badge(1, 'B', 1.1)]],
  ] as const;
  for (const [row, [sign, meaning]] of meanings.entries()) {
    const y = ((row + 0.5) * rows) / meanings.length;
    for (const sprite of sign) picture.stamp(sprite, columns / 2 - 64, y);
    picture.stamp(leadsTo(), columns / 2, y);
    for (const sprite of meaning) picture.stamp(sprite, columns / 2 + 64, y);
  }
  return picture;
}
