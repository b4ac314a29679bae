import { drawChoicePath } from '../../../../drawing/kit/marks.ts';
import { numberedPanels } from '../../../../drawing/kit/panels.ts';
import type { Picture } from '../../../../drawing/kit/picture.ts';
import { step } from '../../rules/engine.ts';
import { parse } from '../../rules/notation.ts';
import type { Event } from '../../state/events.ts';
import type { Ruleset } from '../../state/ruleset.ts';
import { drawFlashes, drawKnockouts } from '../scene/aftermath.ts';
import { drawScene } from '../scene/board.ts';
import { BoardCanvas } from '../scene/canvas.ts';
import { beforeComingBack, drawHitMarks } from '../scene/hits.ts';
import { drawBlasts } from '../scene/motion.ts';
import { isTaken } from '../scene/objects.ts';
import { itemLegend, waysToWin } from './legends.ts';
import { type Lesson, PANELS } from './lessons.ts';

const MARKS = ['A', 'B'];

export function helpPicture(rules: Ruleset): Picture {
  const panels = PANELS[rules.id].map((panel) => {
    if (panel === 'ways') return waysToWin(rules);
    return panel === 'items' ? itemLegend(rules) : drawLesson(rules, panel);
  });
  return numberedPanels(panels, PANELS[rules.id].includes('items') ? [] : [itemLegend(rules)]);
}

function drawLesson(rules: Ruleset, { board, orders, shows }: Lesson): Picture {
  const parsed = parse([rules.id, ...board.split('|')].join('\n'), [rules]);
  // Only a lesson that is about B's reach shows it.
  const isArmed = (seat: number) => seat === 0 || shows === 'aims';
  const players = parsed.players.map((each) => (isArmed(each.seat) ? each : { ...each, sticks: 0 }));
  const before = { ...parsed, players };
  const { position, events } = step(before, orders);
  const after = rules.playersReturn ? beforeComingBack(position, events) : position;
  const canvas = new BoardCanvas(shows === 'plan' || shows === 'aims' ? before : after, {
    hasCoordinates: false,
  });
  const viewer = { seat: 0, armed: shows === 'aims' ? 'throw' : undefined };
  if (shows === 'blasts') drawBlasts(canvas, { events, marks: MARKS }, 1);
  else drawScene(canvas, { events: shows === 'result' ? events : [], marks: MARKS, viewer });
  if (shows === 'plan') {
    drawPlans(canvas, events);
    drawKnockouts(canvas, events, MARKS);
  }
  if (shows === 'result') {
    drawFlashes(canvas, events);
    drawHitMarks(canvas, events);
  }
  return canvas.picture;
}

function drawPlans(canvas: BoardCanvas, events: readonly Event[]): void {
  const paths = events.flatMap((event) => {
    if (event.kind === 'push') return [[event.from, event.to]];
    // An arrow onto a box or a player would hide them.
    return event.kind === 'walk'
      ? [event.path.filter((tile, step) => step === 0 || !isTaken(canvas.view, tile))]
      : [];
  });
  canvas.picture.sketch((pen) => {
    for (const path of paths) drawChoicePath(pen, canvas.lineAlong(path));
  });
}
