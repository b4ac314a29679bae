import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import { placeAt } from '../../physics/drive.ts';
import { CENTRE, CROWN_POINTS, FIRING_STEP, HIT_POINTS, KERB, TURN_TICKS } from '../../physics/field.ts';
import { distance, minus, type Point, plus, TICKS, withLength } from '../../physics/geometry.ts';
import { shellAt } from '../../physics/shell.ts';
import { wasHit } from '../../rules/clash.ts';
import { enemyOf, type Position, SEATS, status, tankOf, turnsLeft, willFire } from '../../rules/position.ts';
import { eventsOf, hitsIn, type TankEvent } from '../../rules/turn.ts';
import { headingOf } from '../sprites/scale.ts';
import { points } from '../sprites/traces.ts';
import { drawAftermath, drawComebacks } from './aftermath.ts';
import type { BoardCanvas, TankScene } from './canvas.ts';
import { drawPast } from './past.ts';
import { drawPieces, headingAlong, type Pose } from './pieces.ts';
import { drawShellPaths, hatchTiles, signTiles, warningsOf } from './warnings.ts';

/** Tanks pass through each other, but two are drawn far enough apart for both marks to show. */
const LEAST_GAP = 520;
const GAIN_OFFSET = 620;

/** Between two turns: what the last one left, and what the next one holds. */
export function drawStill(canvas: BoardCanvas, scene: TankScene, { looksAhead = true } = {}): void {
  const { view, events } = scene;
  const goesOn = looksAhead && !status(view).outcome;
  const { returnsAtEnd } = view.rules;
  const warnings = goesOn ? warningsOf(view) : [];
  if (goesOn) {
    drawPast(canvas, events, warnings);
    hatchTiles(canvas, warnings);
    if (!view.rules.keepsToTiles) canvas.drawRocks();
    drawShellPaths(canvas, view);
  } else {
    drawComebacks(canvas, scene);
    drawAftermath(canvas, scene, TURN_TICKS);
  }
  const poses = SEATS.map((seat) => restingPose(scene, seat, goesOn));
  const isWreck = ({ seat }: Pose) => !returnsAtEnd && wasHit(view, seat) && turnsLeft(view) === 0;
  drawPieces(
    canvas,
    poses.filter((pose) => !isWreck(pose)),
    view.shells,
  );
  signTiles(canvas, scene, warnings);
  if (!goesOn) for (const pose of poses) drawGain(canvas, events, pose);
}

/** The turn's points, above the tank or below it: away from its victim, and within the field. */
function drawGain(canvas: BoardCanvas, events: readonly TankEvent[], { seat, place, aim }: Pose): void {
  const hit = hitsIn(events).find(({ flight }) => flight.shell.owner === seat);
  const isCrowned = eventsOf(events, 'crown').some(({ seats }) => seats.every((each) => each === seat));
  const gain = (hit ? HIT_POINTS : 0) + (isCrowned ? CROWN_POINTS : 0);
  if (gain === 0) return;
  const isByWall = Math.abs(place.y) > KERB.y - GAIN_OFFSET;
  const goesBelow = isByWall ? place.y < 0 : (hit?.closest.tank ?? aim).y < place.y;
  canvas.put(points(seat, gain), plus(place, { x: 0, y: goesBelow ? GAIN_OFFSET : -GAIN_OFFSET }));
}

function restingPose({ view, events, marks }: TankScene, seat: Seat, goesOn: boolean): Pose {
  const place = shownPlace(view, seat);
  const path = eventsOf(events, 'drive').find((drive) => drive.seat === seat)?.path;
  return {
    seat,
    mark: at(marks, seat),
    place,
    heading: path && !wasHit(view, seat) ? headingAlong(path, TURN_TICKS) : headingOf(CENTRE, place),
    aim: shownPlace(view, enemyOf(seat)),
    isLoaded: goesOn && willFire(view, seat),
    shield: tankOf(view, seat).shield,
  };
}

function shownPlace(view: Position, seat: Seat): Point {
  const [own, other] = [tankOf(view, seat).place, tankOf(view, enemyOf(seat)).place];
  const gap = distance(own, other);
  if (gap >= LEAST_GAP) return own;
  const away = gap > 0 ? minus(own, other) : { x: seat - enemyOf(seat), y: 0 };
  return plus(own, withLength(away, (LEAST_GAP - gap) / 2));
}

/** At a tick of the turn that led from `before` to the scene. */
export function drawMoment(canvas: BoardCanvas, before: Position, scene: TankScene, tick: number): void {
  const drives = eventsOf(scene.events, 'drive');
  const poses = drives
    .filter(({ until }) => tick < until)
    .map(({ seat, path }) => ({
      seat,
      mark: at(scene.marks, seat),
      place: placeAt(path, tick),
      heading: headingAlong(path, tick),
      aim: placeAt(at(drives, enemyOf(seat)).path, tick),
      isLoaded: willFire(before, seat) && tick <= FIRING_STEP * TICKS,
      shield: tankOf(before, seat).shield,
    }));
  const shells = eventsOf(scene.events, 'shell')
    .filter(({ flight }) => tick > flight.start && tick < flight.end)
    .map(({ flight }) => ({ ...flight.shell, place: shellAt(flight, tick) }));

  drawAftermath(canvas, scene, tick);
  drawPieces(canvas, poses, shells);
}
