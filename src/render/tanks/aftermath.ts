import { at } from '../../at.ts';
import { placeAt } from '../../games/tanks/drive.ts';
import { distance, TICKS } from '../../games/tanks/geometry.ts';
import { enemyOf } from '../../games/tanks/position.ts';
import { shellAt } from '../../games/tanks/shell.ts';
import { type DriveEvent, eventsOf, type ShellEvent } from '../../games/tanks/turn.ts';
import { isNearMiss } from '../../games/tanks/words.ts';
import { headingOf } from './scale.ts';
import { blast, ghost, puff, smoke, tread } from './sprites/marks.ts';
import type { Stage, TankScene } from './stage.ts';

const TREAD_GAP = 170;
const SMOKE_GAP = 170;

/** What the turn has left on the ground by a tick: tracks, trails of smoke, near misses and hits. */
export function drawAftermath(stage: Stage, { events, marks }: TankScene, tick: number): void {
  for (const drive of eventsOf(events, 'drive')) drawTracks(stage, drive, tick);
  for (const shell of eventsOf(events, 'shell')) {
    const { start, fate } = shell.flight;
    const isOfInterest = start > 0 || fate === 'hit' || isNearMiss(shell);
    if (isOfInterest && tick >= start) drawTrail(stage, shell, tick, marks);
  }
}

function drawTracks(stage: Stage, { path, until }: DriveEvent, tick: number): void {
  let last = at(path, 0);
  for (let moment = 0; moment <= Math.min(tick, until); moment += TICKS / 8) {
    const place = placeAt(path, moment);
    if (distance(last, place) < TREAD_GAP) continue;
    stage.put(tread(headingOf(place, last)), last);
    last = place;
  }
}

function drawTrail(stage: Stage, event: ShellEvent, tick: number, marks: readonly string[]): void {
  const { flight, closest } = event;
  const { owner, place } = flight.shell;
  const target = enemyOf(owner);
  const end = shellAt(flight, Math.min(tick, flight.end));
  stage.dot(smoke(owner), end, place, SMOKE_GAP);
  if (isNearMiss(event) && tick >= closest.tick) stage.put(ghost(target), closest.tank);
  if (tick < flight.end || flight.fate === 'flying') return;
  if (flight.fate === 'hit') stage.put(blast(target, at(marks, target)), closest.tank);
  else stage.put(puff(), end);
}
