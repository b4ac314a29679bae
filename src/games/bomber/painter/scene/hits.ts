import type { Point } from '../../../../drawing/kit/pen.ts';
import type { Sprite } from '../../../../drawing/kit/sprite.ts';
import type { Scene } from '../../../../drawing/painter.ts';
import { at } from '../../../../lib/at.ts';
import { best } from '../../../kit/choose.ts';
import type { Seat } from '../../../kit/game.ts';
import { NOWHERE, type Tile } from '../../board/grid.ts';
import type { Event } from '../../state/events.ts';
import { type Position, playerAt } from '../../state/position.ts';
import { TILE } from '../sprites/theme.ts';
import { brokenHeart, hitScored, impact } from '../sprites/traces.ts';
import { CROWN_POINT } from './aftermath.ts';
import type { BoardCanvas } from './canvas.ts';

/** The hits, and the trappings under rules that make them worth points. */
export function hitsIn(events: readonly Event[]) {
  return events.flatMap((event) =>
    (event.kind === 'hit' || event.kind === 'trap') && event.scorers
      ? { ...event, scorers: event.scorers }
      : [],
  );
}

/** The position after a turn of Party, but with whoever was hit still in the blast. */
export function beforeComingBack(view: Position, events: readonly Event[]): Position {
  const hits = hitsIn(events);
  const players = view.players.map((player) => ({
    ...player,
    tile: hits.find(({ seat }) => seat === player.seat)?.tile ?? player.tile,
  }));
  return { ...view, players };
}

/** Whether anyone was hit, trapped or put out where hits score. A replay's blast then has a red frame. */
export function isAlarming({ view, events }: Scene<Position, Event>): boolean {
  return view.rules.hitPoints > 0 && events.some(({ kind }) => ['hit', 'trap', 'knockout'].includes(kind));
}

/** Goes under the players. */
export function drawImpacts(canvas: BoardCanvas, events: readonly Event[]): void {
  for (const { tile, scorers, by } of hitsIn(events))
    canvas.put(impact(canvas.theme, canvas.lookOf(scorers[0] ?? at(by, 0))), tile);
  for (const event of events) {
    if (event.kind === 'knockout' && event.cause !== 'blast')
      canvas.put(impact(canvas.theme, canvas.lookOf(event.by[0] ?? event.seat)), event.tile);
  }
}

/** A broken heart by whoever lost one, and the points by whoever scored. */
export function drawHitMarks(canvas: BoardCanvas, events: readonly Event[]): void {
  const { view } = canvas;
  const hits = hitsIn(events);
  const tileOf = (seat: Seat) => hits.find((hit) => hit.seat === seat)?.tile ?? playerAt(view, seat).tile;
  const taken = [...view.players.map(({ seat }) => tileOf(seat)), ...view.bombs.map(({ tile }) => tile)]
    .filter((tile) => tile !== NOWHERE)
    .map((tile) => canvas.centreOf(tile));
  for (const event of events) {
    if (event.kind !== 'crown') continue;
    const [x, y] = canvas.centreOf(event.tile);
    taken.push([x + CROWN_POINT[0], y + CROWN_POINT[1]]);
  }
  function mark(sprite: Sprite, tile: Tile): void {
    const point = clearestPoint(canvas, tile, taken);
    canvas.picture.stamp(sprite, ...point);
    taken.push(point);
  }

  for (const { kind, tile } of hits)
    if (kind === 'hit' && !view.rules.playersReturn) mark(brokenHeart(), tile);
  const scorers = hits.flatMap((hit) => hit.scorers);
  for (const seat of new Set(scorers)) {
    const points = scorers.filter((scorer) => scorer === seat).length * view.rules.hitPoints;
    if (tileOf(seat) !== NOWHERE) mark(hitScored(canvas.lookOf(seat), points), tileOf(seat));
  }
}

/** From the middle of a tile, the best first. */
const MARK_OFFSETS: readonly Point[] = [
  [25, -29],
  [-25, -29],
  [38, 2],
  [-38, 2],
];
/** How far a mark reaches from its middle. */
const MARK_REACH = 18;

/** A point by the tile that is in the picture and clear of the others, so that its mark is not read as theirs. */
function clearestPoint(canvas: BoardCanvas, tile: Tile, taken: readonly Point[]): Point {
  const [x, y] = canvas.centreOf(tile);
  const others = taken.filter((point) => point[0] !== x || point[1] !== y);
  const points = MARK_OFFSETS.map(([right, down]): Point => [x + right, y + down]).filter(
    ([across]) => across > MARK_REACH && across < canvas.picture.width - MARK_REACH,
  );
  return best(points, ([across, down]) =>
    Math.min(TILE, ...others.map((other) => Math.hypot(other[0] - across, other[1] - down))),
  );
}
