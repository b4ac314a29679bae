import { step } from '../../games/bomber/engine.ts';
import type { Event } from '../../games/bomber/events.ts';
import { parse } from '../../games/bomber/notation.ts';
import type { Ruleset } from '../../games/bomber/rulesets.ts';
import { numberedPanels } from '../kit/panels.ts';
import type { Picture } from '../kit/picture.ts';
import { drawArrow } from '../kit/symbols.ts';
import { drawFlashes } from './aftermath.ts';
import { drawScene } from './board.ts';
import { itemLegend, waysToWin } from './legends.ts';
import { LESSONS, type Lesson } from './lessons.ts';
import { drawBlasts } from './motion.ts';
import { Stage } from './stage.ts';

const MARKS = ['A', 'B'];

export function helpPicture(rules: Ruleset): Picture {
  const lessons = LESSONS[rules.id].map((lesson) => drawLesson(rules, lesson));
  const items = rules.id === 'bubbles' ? [itemLegend()] : [];
  return numberedPanels([...lessons, ...items, waysToWin(rules)]);
}

function drawLesson(rules: Ruleset, { board, orders, shows }: Lesson): Picture {
  const before = parse([rules.id, ...board.split('|')].join('\n'));
  const { position, events } = step(before, orders);
  const stage = new Stage(shows === 'plan' ? before : position, { hasCoordinates: false });
  if (shows === 'blasts') {
    drawBlasts(stage, events, MARKS, 1);
    drawFlashes(stage, events);
  } else {
    drawScene(stage, { events: shows === 'result' ? events : [], marks: MARKS });
  }
  if (shows === 'plan') drawPlans(stage, events);
  return stage.picture;
}

function drawPlans(stage: Stage, events: readonly Event[]): void {
  const paths = events.flatMap((event) => {
    if (event.kind === 'push') return [[event.from, event.to]];
    return event.kind === 'walk' ? [event.path] : [];
  });
  stage.sketch((pen) => {
    for (const path of paths)
      drawArrow(pen, stage.lineAlong(path), { colour: 'white', width: 6, edge: 'ink' });
  });
}
