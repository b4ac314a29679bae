import { step } from '../../games/bomber/engine.ts';
import type { Event } from '../../games/bomber/events.ts';
import { parse } from '../../games/bomber/notation.ts';
import type { Ruleset } from '../../games/bomber/rulesets.ts';
import { numberedPanels } from '../kit/panels.ts';
import type { Picture } from '../kit/picture.ts';
import { drawArrow } from '../kit/symbols.ts';
import { drawKnockouts } from './aftermath.ts';
import { drawScene } from './board.ts';
import { itemLegend, waysToWin } from './legends.ts';
import { LESSONS, type Lesson } from './lessons.ts';
import { drawBlasts } from './motion.ts';
import { Stage } from './stage.ts';
import { isTaken } from './things.ts';

const MARKS = ['A', 'B'];

export function helpPicture(rules: Ruleset): Picture {
  const lessons = LESSONS[rules.id].map((lesson) =>
    lesson === 'items' ? itemLegend(rules) : drawLesson(rules, lesson),
  );
  return numberedPanels([...lessons, waysToWin(rules)]);
}

function drawLesson(rules: Ruleset, { board, orders, shows }: Lesson): Picture {
  const before = parse([rules.id, ...board.split('|')].join('\n'));
  const { position, events } = step(before, orders);
  const stage = new Stage(shows === 'plan' ? before : position, { hasCoordinates: false });
  if (shows === 'blasts') drawBlasts(stage, { events, marks: MARKS }, 1);
  else drawScene(stage, { events: shows === 'result' ? events : [], marks: MARKS });
  if (shows === 'plan') {
    drawPlans(stage, events);
    drawKnockouts(stage, events, MARKS);
  }
  return stage.picture;
}

function drawPlans(stage: Stage, events: readonly Event[]): void {
  const paths = events.flatMap((event) => {
    if (event.kind === 'push') return [[event.from, event.to]];
    // An arrow onto a box or a player would hide them.
    return event.kind === 'walk'
      ? [event.path.filter((tile, step) => step === 0 || !isTaken(stage.view, tile))]
      : [];
  });
  stage.sketch((pen) => {
    for (const path of paths)
      drawArrow(pen, stage.lineAlong(path), { colour: 'white', width: 6, edge: 'ink' });
  });
}
