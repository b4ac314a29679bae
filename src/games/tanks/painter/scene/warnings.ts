import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import { ANTICLOCKWISE, CLOCKWISE } from '../../physics/drive.ts';
import { TILE_CENTRES, tileName } from '../../physics/field.ts';
import { distance, type Point, plus } from '../../physics/geometry.ts';
import { fly, shellAt } from '../../physics/shell.ts';
import { enemyOf, type Position, SEATS } from '../../rules/position.ts';
import { driveOf, isSureLoss, oddsOf } from '../../rules/prospects.ts';
import { headingOf } from '../sprites/scale.ts';
import { nextShell, risk, shellPath } from '../sprites/traces.ts';
import { orbitEnd, riskDot, riskyTile, safeRing, sureCross, sureTile } from '../sprites/warnings.ts';
import type { Stage } from './stage.ts';

/** A tile where a tank can end its drive. */
export interface Warning {
  readonly seat: Seat;
  readonly tile: Point;
  /** It is hit whatever the enemy does, and whichever order takes it there. */
  readonly isSure: boolean;
  /** The share of the enemy's drives that hit it, by the worst way there. */
  readonly risk: number;
}

/** A sign on a tile that a tank stands on moves to this corner. */
const CORNER: Point = { x: 370, y: 370 };
const ORBIT_CORNER: Point = { x: -300, y: 290 };

/** Every tile of a target that has something to fear, and those where the gunner is sure to be hit. */
export function warningsOf(view: Position): Warning[] {
  const target = tilesOf(view, enemyOf(view.gunner));
  const shown = target.some(({ risk }) => risk > 0) ? target : [];
  if (view.shells.every(({ owner }) => owner === view.gunner)) return shown;
  // A tile has room for one sign, and the target's matters more.
  const isUnsigned = ({ tile }: Warning) => shown.every((other) => distance(other.tile, tile) > 0);
  return [...shown, ...tilesOf(view, view.gunner).filter((each) => each.isSure && isUnsigned(each))];
}

function tilesOf(view: Position, seat: Seat): Warning[] {
  const odds = oddsOf(view, seat);
  return odds.flatMap((each) => {
    const ways = odds.filter(({ drive }) => distance(drive.end, each.drive.end) === 0);
    if (ways[0] !== each) return [];
    const risk = Math.max(...ways.map(({ risks, replies }) => risks / replies));
    return [{ seat, tile: each.drive.end, isSure: ways.every(isSureLoss), risk }];
  });
}

/** What goes under the tanks. */
export function tintTiles(stage: Stage, warnings: readonly Warning[], marks: readonly string[]): void {
  for (const { seat, tile, isSure, risk } of warnings) {
    if (isSure) stage.put(sureTile(seat, at(marks, seat)), tile);
    else if (risk > 0) stage.put(riskyTile(seat), tile);
  }
}

/** What goes over them. */
export function signTiles(stage: Stage, view: Position, warnings: readonly Warning[]): void {
  const isTaken = (tile: Point) => view.tanks.some(({ place }) => distance(place, tile) === 0);
  for (const { seat, tile, isSure, risk } of warnings) {
    const place = isTaken(tile) ? plus(tile, CORNER) : tile;
    if (isSure) stage.put(sureCross(), place);
    else stage.put(risk > 0 ? riskDot(seat, Math.round(3 + 9 * risk)) : safeRing(), place);
  }
}

/** An arrow points at its tile, but nothing else shows where an orbit ends. */
export function drawOrbitEnds(stage: Stage, view: Position): void {
  for (const seat of SEATS) {
    const corner = seat === 0 ? ORBIT_CORNER : { x: -ORBIT_CORNER.x, y: -ORBIT_CORNER.y };
    for (const order of [CLOCKWISE, ANTICLOCKWISE]) {
      stage.put(orbitEnd(seat, order === CLOCKWISE), plus(driveOf(view, seat, order).end, corner));
    }
  }
}

/** The share of the gunner's drives from which a tile is marked darker. */
const HIGH_RISK = 1 / 3;

/** Each shell's way through the coming turn, and where it will be at the end. */
export function drawShellPaths(stage: Stage, view: Position): void {
  for (const shell of view.shells) {
    const flight = fly(view.field, shell);
    const end = shellAt(flight, flight.end);
    stage.line(shellPath(shell.owner), shell.place, end);
    if (flight.fate === 'flying') stage.put(nextShell(shell.owner, headingOf(shell.velocity)), end);
  }
}

/** Where tanks stop anywhere: tints each tile where the gun's target can end a drive and be caught, by the worst such drive. */
export function drawThreat(stage: Stage, view: Position): void {
  const odds = oddsOf(view, enemyOf(view.gunner));
  for (const tile of TILE_CENTRES) {
    const arrivals = odds.filter(({ drive }) => tileName(drive.end) === tileName(tile));
    const share = Math.max(0, ...arrivals.map(({ risks, replies }) => risks / replies));
    if (share > 0) stage.put(risk(share >= HIGH_RISK), tile);
  }
  stage.drawRocks();
}
