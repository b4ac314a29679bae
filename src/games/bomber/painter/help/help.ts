import { numberedPanels } from '../../../../drawing/kit/panels.ts';
import type { Picture } from '../../../../drawing/kit/picture.ts';
import { drawArrow } from '../../../../drawing/kit/symbols.ts';
import { step } from '../../rules/engine.ts';
import { parse } from '../../rules/notation.ts';
import { canLandOn, THROWS, targetOf } from '../../stages/sticks.ts';
import type { Event } from '../../state/events.ts';
import { playerAt } from '../../state/position.ts';
import type { Ruleset } from '../../state/ruleset.ts';
import { drawKnockouts, drawThrows } from '../scene/aftermath.ts';
import { drawScene } from '../scene/board.ts';
import { drawBlasts } from '../scene/motion.ts';
import { isTaken } from '../scene/objects.ts';
import { Stage } from '../scene/stage.ts';
import { crosshair } from '../sprites/dynamite.ts';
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
  const before = parse([rules.id, ...board.split('|')].join('\n'), [rules]);
  const { position, events } = step(before, orders);
  const stage = new Stage(shows === 'plan' ? before : position, { hasCoordinates: false });
  if (shows === 'blasts' || shows === 'aims') drawBlasts(stage, { events, marks: MARKS }, 1);
  else drawScene(stage, { events: shows === 'result' ? events : [], marks: MARKS });
  if (shows === 'plan') {
    drawPlans(stage, events);
    drawKnockouts(stage, events, MARKS);
  }
  if (shows === 'aims') drawAims(stage, events);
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
  stage.picture.sketch((pen) => {
    for (const path of paths)
      drawArrow(pen, stage.lineAlong(path), { colour: 'white', width: 6, edge: 'ink' });
  });
}

function drawAims(stage: Stage, events: readonly Event[]): void {
  const { view } = stage;
  const targets = THROWS.map((code) => targetOf(view, playerAt(view, 0).tile, code));
  for (const tile of targets) if (canLandOn(view, tile)) stage.put(crosshair(), tile);
  drawThrows(stage, events);
}
