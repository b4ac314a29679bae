import { at } from '../../../../lib/at.ts';
import { placeAt } from '../../physics/drive.ts';
import { TICKS } from '../../physics/geometry.ts';
import { shellAt } from '../../physics/shell.ts';
import { enemyOf } from '../../rules/position.ts';
import { type DriveEvent, eventsOf, type ShellEvent } from '../../rules/turn.ts';
import { isNearMiss } from '../../words/turn.ts';
import { groundOf } from '../sprites/ground.ts';
import { blast, ghost, puff, smoke, track } from '../sprites/marks.ts';
import { drawStrike } from './hits.ts';
import type { Stage, TankScene } from './stage.ts';

const SMOKE_GAP = 240;

/** What the turn has left on the ground by a tick: tracks, trails of smoke, near misses and hits. */
export function drawAftermath(stage: Stage, { events, marks }: TankScene, tick: number): void {
  for (const drive of eventsOf(events, 'drive')) drawTracks(stage, drive, tick);
  for (const shell of eventsOf(events, 'shell')) {
    const { start, end, fate } = shell.flight;
    // An older shell's miss is left to the words, to keep the board clear.
    const isOfInterest = start > 0 || fate === 'hit';
    if (fate === 'hit' && tick >= end) drawStrike(stage, shell);
    if (isOfInterest && tick >= start) drawTrail(stage, shell, tick, marks);
  }
}

function drawTracks(stage: Stage, { path, until }: DriveEvent, tick: number): void {
  const end = Math.min(tick, until);
  for (let moment = 0; moment < end; moment += TICKS) {
    stage.line(
      track(groundOf(stage.field).track),
      placeAt(path, moment),
      placeAt(path, Math.min(moment + TICKS, end)),
    );
  }
}

function drawTrail(stage: Stage, event: ShellEvent, tick: number, marks: readonly string[]): void {
  const { flight, closest } = event;
  const { owner, place } = flight.shell;
  const target = enemyOf(owner);
  const end = shellAt(flight, Math.min(tick, flight.end));
  stage.line(smoke(owner), place, end, SMOKE_GAP);
  if (isNearMiss(event) && tick >= closest.tick) stage.put(ghost(target), closest.tank);
  if (tick < flight.end || flight.fate === 'flying') return;
  if (flight.fate === 'hit') stage.put(blast(target, at(marks, target)), closest.tank);
  else stage.put(puff(), end);
}
