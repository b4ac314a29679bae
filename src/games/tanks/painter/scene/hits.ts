import { badge } from '../../../../drawing/kit/seats.ts';
import { at } from '../../../../lib/at.ts';
import { best } from '../../../kit/choose.ts';
import { KERB } from '../../physics/field.ts';
import { distance, type Point } from '../../physics/geometry.ts';
import { enemyOf } from '../../rules/position.ts';
import { eventsOf, hitsIn, type ShellEvent } from '../../rules/turn.ts';
import { BANNER_MARKS, banner, comeback, fireball, tracer } from '../sprites/hits.ts';
import type { Stage, TankScene } from './stage.ts';

const COMEBACK_GAP = 260;

/** Along the top and the bottom of the field. */
const BANNER_PLACES: readonly Point[] = [-KERB.y, KERB.y].flatMap((y) =>
  [0, -2500, 2500].map((x) => ({ x, y })),
);

/** The shell's whole way in its owner's colour, ending in a fireball. */
export function drawStrike(stage: Stage, { flight, closest }: ShellEvent): void {
  stage.put(fireball(), closest.tank);
  stage.line(tracer(flight.shell.owner), flight.shell.place, closest.tank);
}

export function drawComebacks(stage: Stage, { events }: TankScene): void {
  for (const { seat, place } of eventsOf(events, 'return')) {
    const hit = hitsIn(events).find(({ flight }) => flight.shell.owner !== seat);
    if (hit) stage.line(comeback(seat), hit.closest.tank, place, COMEBACK_GAP);
  }
}

/** A banner for each hit, as far as can be from the tanks, the wrecks and the other banner. */
export function drawBanners(stage: Stage, { view, events, marks }: TankScene): void {
  const hits = hitsIn(events);
  const busy = [...view.tanks.map(({ place }) => place), ...hits.map(({ closest }) => closest.tank)];
  for (const { flight } of hits) {
    const place = best(BANNER_PLACES, (each) => Math.min(...busy.map((other) => distance(each, other))));
    busy.push(place);
    const [x, y] = stage.spotOf(place);
    const seats = { gunner: flight.shell.owner, target: enemyOf(flight.shell.owner) };
    stage.put(banner(seats.gunner), place);
    for (const role of ['gunner', 'target'] as const) {
      stage.picture.stamp(badge(seats[role], at(marks, seats[role]), 0.9), x + BANNER_MARKS[role], y);
    }
  }
}
