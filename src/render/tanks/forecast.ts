import { STAY } from '../../games/tanks/drive.ts';
import { TANK_RADIUS } from '../../games/tanks/field.ts';
import { enemyOf, type Position, tankOf, willFire } from '../../games/tanks/position.ts';
import { type Odds, oddsOf } from '../../games/tanks/prospects.ts';
import { fly, isCovered, shellAt } from '../../games/tanks/shell.ts';
import { headingOf } from './scale.ts';
import { chevron, lock, nextShell, risk, sight } from './sprites/marks.ts';
import type { Stage } from './stage.ts';

const CHEVRON_GAP = 330;
const SIGHT_GAP = 260;
/** The shares of the gunner's drives at which a mark grows. */
const RISK_STEPS = [0, 0.15, 0.35, 0.6];

export function drawForecast(stage: Stage, view: Position): void {
  drawShellPaths(stage, view);
  drawThreat(stage, view);
}

/** Each shell's way through the coming turn, and where it will be at the end. */
function drawShellPaths(stage: Stage, view: Position): void {
  for (const shell of view.shells) {
    const flight = fly(shell);
    const end = shellAt(flight, flight.end);
    const heading = headingOf(shell.velocity);
    stage.dot(chevron(shell.owner, heading), shell.place, end, CHEVRON_GAP, CHEVRON_GAP / 2);
    if (flight.fate === 'flying') stage.put(nextShell(shell.owner, heading), end);
  }
}

/** If the target can be caught: the gun's line of sight, and the risk at the end of each drive open to it. */
function drawThreat(stage: Stage, view: Position): void {
  const target = enemyOf(view.gunner);
  const odds = oddsOf(view, target);
  if (odds.every(({ risks }) => risks === 0)) return;
  const [from, to] = [tankOf(view, view.gunner).place, tankOf(view, target).place];
  if (willFire(view, view.gunner) && !isCovered(from, to))
    stage.dot(sight(headingOf(to, from)), from, to, SIGHT_GAP, 2 * TANK_RADIUS);
  for (const each of odds.toSorted((a, b) => b.risks - a.risks)) {
    const grade = gradeOf(each);
    const isStaying = each.drive.order === STAY;
    if (!isStaying || grade > 0) stage.put(isStaying ? lock(grade) : risk(grade), each.drive.end);
  }
}

const gradeOf = ({ risks, replies }: Odds) => RISK_STEPS.filter((share) => risks / replies > share).length;
