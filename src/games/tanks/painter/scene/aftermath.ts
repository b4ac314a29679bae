import { badge } from '../../../../drawing/kit/seats.ts';
import { at } from '../../../../lib/at.ts';
import { best } from '../../../kit/choose.ts';
import { placeAt } from '../../physics/drive.ts';
import { KERB } from '../../physics/field.ts';
import { distance, type Point, TICKS } from '../../physics/geometry.ts';
import { shellAt } from '../../physics/shell.ts';
import { enemyOf } from '../../rules/position.ts';
import { type DriveEvent, eventsOf, hitsIn, type ShellEvent } from '../../rules/turn.ts';
import { isNearMiss } from '../../words/turn.ts';
import { groundOf } from '../sprites/scenery.ts';
import {
  BANNER_MARKS,
  banner,
  blast,
  comeback,
  fireball,
  ghost,
  puff,
  smoke,
  tracer,
  track,
} from '../sprites/traces.ts';
import type { BoardCanvas, TankScene } from './canvas.ts';

const SMOKE_GAP = 240;

/** What the turn has left on the ground by a tick: tracks, trails of smoke, near misses and hits. */
export function drawAftermath(canvas: BoardCanvas, { events, marks }: TankScene, tick: number): void {
  for (const drive of eventsOf(events, 'drive')) drawTracks(canvas, drive, tick);
  for (const shell of eventsOf(events, 'shell')) {
    const { start, end, fate } = shell.flight;
    // An older shell's miss is left to the words, to keep the board clear.
    const isOfInterest = start > 0 || fate === 'hit';
    if (fate === 'hit' && tick >= end) drawStrike(canvas, shell);
    if (isOfInterest && tick >= start) drawTrail(canvas, shell, tick, marks);
  }
}

function drawTracks(canvas: BoardCanvas, { path, until }: DriveEvent, tick: number): void {
  const end = Math.min(tick, until);
  for (let moment = 0; moment < end; moment += TICKS) {
    canvas.line(
      track(groundOf(canvas.field).track),
      placeAt(path, moment),
      placeAt(path, Math.min(moment + TICKS, end)),
    );
  }
}

function drawTrail(canvas: BoardCanvas, event: ShellEvent, tick: number, marks: readonly string[]): void {
  const { flight, closest } = event;
  const { owner, place } = flight.shell;
  const target = enemyOf(owner);
  const end = shellAt(flight, Math.min(tick, flight.end));
  canvas.line(smoke(owner), place, end, SMOKE_GAP);
  if (isNearMiss(event) && tick >= closest.tick) canvas.put(ghost(target), closest.tank);
  if (tick < flight.end || flight.fate === 'flying') return;
  if (flight.fate === 'hit') canvas.put(blast(target, at(marks, target)), closest.tank);
  else canvas.put(puff(), end);
}

const COMEBACK_GAP = 260;

/** Along the top and the bottom of the field. */
const BANNER_PLACES: readonly Point[] = [-KERB.y, KERB.y].flatMap((y) =>
  [0, -2500, 2500].map((x) => ({ x, y })),
);

/** The shell's whole way in its owner's colour, ending in a fireball. */
function drawStrike(canvas: BoardCanvas, { flight, closest }: ShellEvent): void {
  canvas.put(fireball(), closest.tank);
  canvas.line(tracer(flight.shell.owner), flight.shell.place, closest.tank);
}

export function drawComebacks(canvas: BoardCanvas, { events }: TankScene): void {
  for (const { seat, place } of eventsOf(events, 'return')) {
    const hit = hitsIn(events).find(({ flight }) => flight.shell.owner !== seat);
    if (hit) canvas.line(comeback(seat), hit.closest.tank, place, COMEBACK_GAP);
  }
}

/** A banner for each hit, as far as can be from the tanks, the wrecks and the other banner. */
export function drawBanners(canvas: BoardCanvas, { view, events, marks }: TankScene): void {
  const hits = hitsIn(events);
  const busy = [...view.tanks.map(({ place }) => place), ...hits.map(({ closest }) => closest.tank)];
  for (const { flight } of hits) {
    const place = best(BANNER_PLACES, (each) => Math.min(...busy.map((other) => distance(each, other))));
    busy.push(place);
    const [x, y] = canvas.spotOf(place);
    const seats = { gunner: flight.shell.owner, target: enemyOf(flight.shell.owner) };
    canvas.put(banner(seats.gunner), place);
    for (const role of ['gunner', 'target'] as const) {
      canvas.picture.stamp(badge(seats[role], at(marks, seats[role]), 0.9), x + BANNER_MARKS[role], y);
    }
  }
}
