import { at } from '../../../lib/at.ts';
import type { Point } from '../physics/geometry.ts';
import type { Shell } from '../physics/shell.ts';
import type { Position, Tank } from './position.ts';
import type { Ruleset } from './rulesets.ts';

// turn 7 gunner 1 field dunes
// tank -1000,0 score 3
// tank 4000,-2000 score 0 shield 2
// shell 0 at 250,-40 by 390,-110
//
// Rules with only one field do not name it.

const POINT = String.raw`(-?\d+,-?\d+)`;
const HEADER = /^turn (\d+) gunner ([01])(?: field (\w+))?$/;
const TANK = new RegExp(`^tank ${POINT} score (\\d+)(?: shield (\\d))?( resigned)?$`);
const SHELL = new RegExp(`^shell ([01]) at ${POINT} by ${POINT}$`);

const printPoint = ({ x, y }: Point) => `${x},${y}`;

export function print({ rules, field, turn, gunner, tanks, shells }: Position): string {
  const printTank = ({ place, score, shield, hasResigned }: Tank) =>
    `tank ${printPoint(place)} score ${score}${shield ? ` shield ${shield}` : ''}${hasResigned ? ' resigned' : ''}`;
  const printShell = ({ owner, place, velocity }: Shell) =>
    `shell ${owner} at ${printPoint(place)} by ${printPoint(velocity)}`;
  const header = `turn ${turn} gunner ${gunner}${rules.fields.length > 1 ? ` field ${field.name}` : ''}`;
  return [header, ...tanks.map(printTank), ...shells.map(printShell)].join('\n');
}

export function parse(rules: Ruleset, text: string): Position {
  const [header, first, second, ...shells] = text.trim().split(/\s*\n\s*/);
  const [turn, gunner, name] = groupsOf(HEADER, header);
  const field = rules.fields.find((each) => rules.fields.length === 1 || each.name === name);
  if (!field) throw new Error(`No field of these rules is named in "${header}"`);
  return {
    rules,
    field,
    turn: Number(turn),
    gunner: Number(gunner),
    tanks: [parseTank(first), parseTank(second)],
    shells: shells.map(parseShell),
  };
}

function parseTank(line: string | undefined): Tank {
  const [place, score, shield = 0, resigned] = groupsOf(TANK, line);
  return { place: parsePoint(place), score: Number(score), shield: Number(shield), hasResigned: !!resigned };
}

function parseShell(line: string): Shell {
  const [owner, place, velocity] = groupsOf(SHELL, line);
  return { owner: Number(owner), place: parsePoint(place), velocity: parsePoint(velocity) };
}

function parsePoint(text = ''): Point {
  const parts = text.split(',').map(Number);
  return { x: at(parts, 0), y: at(parts, 1) };
}

function groupsOf(pattern: RegExp, line = ''): string[] {
  const match = pattern.exec(line);
  if (!match) throw new Error(`Not a line of a Tanks position: "${line}"`);
  return match.slice(1);
}
