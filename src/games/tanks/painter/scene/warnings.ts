import { choiceArrow, couldBeHit, hitSign, hitTag, willBeHit } from '../../../../drawing/kit/marks.ts';
import { badge } from '../../../../drawing/kit/seats.ts';
import type { Sprite } from '../../../../drawing/kit/sprite.ts';
import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import { ANTICLOCKWISE, CLOCKWISE, STAY } from '../../physics/drive.ts';
import { centreOf, TILE, tileName } from '../../physics/field.ts';
import { distance, type Point, plus } from '../../physics/geometry.ts';
import { fly, shellAt } from '../../physics/shell.ts';
import { type Position, SEATS, tankOf } from '../../rules/position.ts';
import { isSureLoss, oddsOf } from '../../rules/prospects.ts';
import { headingOf, TILE_SIZE } from '../sprites/scale.ts';
import { nextShell, shellPath } from '../sprites/traces.ts';
import { orbitEnd } from '../sprites/warnings.ts';
import type { BoardCanvas, TankScene } from './canvas.ts';

/** A tile where a tank can end its drive and be hit. */
export interface Warning {
  readonly seat: Seat;
  readonly tile: Point;
  /** It is hit whatever the enemy does, and whichever order takes it there. */
  readonly isSure: boolean;
  /** The share of the enemy's drives that hit it, by the worst way there. */
  readonly risk: number;
}

/** The share of the gunner's drives from which a crosshair is drawn larger. */
const HIGH_RISK = 1 / 3;
const ORBITS: readonly string[] = [CLOCKWISE, ANTICLOCKWISE];

export const isOn = (tile: Point, place: Point): boolean => tileName(tile) === tileName(place);

export function warningsOf(view: Position): Warning[] {
  return SEATS.flatMap((seat) => {
    const odds = oddsOf(view, seat);
    return [...new Set(odds.map(({ drive }) => tileName(drive.end)))].flatMap((name) => {
      const ways = odds.filter(({ drive }) => tileName(drive.end) === name);
      const risk = Math.max(...ways.map(({ risks, replies }) => risks / replies));
      return risk > 0 ? { seat, tile: centreOf(name), isSure: ways.every(isSureLoss), risk } : [];
    });
  });
}

/** What goes under the tanks. */
export function hatchTiles(canvas: BoardCanvas, warnings: readonly Warning[]): void {
  for (const { tile, isSure } of warnings) if (isSure) canvas.put(willBeHit(TILE_SIZE - 4, 1), tile);
}

/** What goes over them: each sign beside the letter of the tank that it is for. */
export function signTiles(
  canvas: BoardCanvas,
  { view, marks }: TankScene,
  warnings: readonly Warning[],
): void {
  for (const { seat, tile, isSure, risk } of warnings) {
    const isShared = warnings.some((other) => other.seat !== seat && isOn(tile, other.tile));
    const standing = SEATS.filter((each) => isOn(tile, tankOf(view, each).place));
    const isCrowded = isShared || standing.length > 0;
    const put = (sprite: Sprite, x: number, y: number) => canvas.put(sprite, plus(tile, { x, y }));
    const letter = badge(seat, at(marks, seat), 0.55);
    if (isCrowded) {
      const y = isShared && seat === 0 ? -290 : 330;
      put(isSure ? hitTag(1) : couldBeHit(0.95, true), 300, y);
      if (isShared || !standing.includes(seat)) put(letter, -170, y);
    } else {
      put(isSure ? hitSign(1) : couldBeHit(risk >= HIGH_RISK ? 1.3 : 1, true), 130, 130);
      put(letter, -230, -230);
    }
  }
}

/**
 * A reader under fire is shown the key for each safe tile. An orbit's end is always shown, since no arrow
 * points at it; on a shared board it bears its tank's letter.
 */
export function drawChoices(canvas: BoardCanvas, { view, marks, viewer }: TankScene): void {
  const warnings = warningsOf(view);
  for (const seat of viewer ? [viewer.seat] : SEATS) {
    const own = warnings.filter((warning) => warning.seat === seat);
    const from = tankOf(view, seat).place;
    const shown = new Set<string>();
    for (const { order, end } of oddsOf(view, seat).map(({ drive }) => drive)) {
      const isSafe = !own.some(({ tile }) => isOn(tile, end));
      const isBusy =
        warnings.some(({ tile }) => isOn(tile, end)) || view.tanks.some(({ place }) => isOn(place, end));
      if (ORBITS.includes(order)) {
        // On a shared board, one tank's way must not seem to lead the other out of danger.
        if (!viewer && warnings.some((each) => each.seat !== seat && isOn(each.tile, end))) continue;
        const isAlone = !isBusy && !shown.has(tileName(end));
        const place = plus(end, isAlone ? { x: viewer ? 0 : 190, y: 0 } : { x: 300, y: -300 });
        canvas.put(orbitEnd(order === CLOCKWISE), place);
        if (!viewer) canvas.put(badge(seat, at(marks, seat), 0.4), plus(place, { x: -380, y: 0 }));
      } else if (viewer && own.length > 0 && isSafe && order !== STAY && !shown.has(tileName(end))) {
        shown.add(tileName(end));
        const eighths = Math.round((4 * Math.atan2(end.y - from.y, end.x - from.x)) / Math.PI);
        const arrow = choiceArrow((eighths + 8) % 8, distance(from, end) > 1.5 * TILE);
        canvas.put(arrow, isBusy ? plus(end, { x: -270, y: 270 }) : end);
      }
    }
  }
}

/** Each shell's way through the coming turn, and where it will be at the end. */
export function drawShellPaths(canvas: BoardCanvas, view: Position): void {
  for (const shell of view.shells) {
    const flight = fly(view.field, shell);
    const end = shellAt(flight, flight.end);
    canvas.line(shellPath(shell.owner), shell.place, end);
    if (flight.fate === 'flying') canvas.put(nextShell(shell.owner, headingOf(shell.velocity)), end);
  }
}
