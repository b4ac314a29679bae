import { at } from '../../../../lib/at.ts';
import type { Seat } from '../../../kit/game.ts';
import { ANY_ITEM, SOLID, SPIKES } from '../../board/cell.ts';
import type { Tile } from '../../board/grid.ts';
import { advanceAlone } from '../../rules/engine.ts';
import { destinationOf, legalCodes, pathOf } from '../../rules/legal.ts';
import { traceChain } from '../../stages/blasts.ts';
import { type Danger, firstHit } from '../../stages/danger.ts';
import { stickReach, targetOf } from '../../stages/sticks.ts';
import type { Event } from '../../state/events.ts';
import { actionOf, DETONATE, DROP, type OrderCode, THROW } from '../../state/order-code.ts';
import { cellAt, enemiesOf, isPlaying, type Player, type Position, playerAt } from '../../state/position.ts';

/** Every tile that a blast covers this turn because of one order or another of the player's: a throw, a signal, a kick. */
function traceReach(view: Position, danger: Danger, { seat, tile: from }: Player): Set<Tile> {
  const goesOffAtOnce = (cellAt(view, from) & SPIKES) !== 0 || firstHit(danger, from) === 1;
  // Most orders change no blast, and are not worth playing out.
  const changesBlasts = (code: OrderCode) =>
    code === DETONATE ||
    (code === DROP && goesOffAtOnce) ||
    pathOf(view, seat, code).some((tile, step) => step > 0 && cellAt(view, tile) & (SOLID | ANY_ITEM));
  const reach = new Set<Tile>();
  const add = ({ tiles }: { tiles: readonly Tile[] }) => {
    for (const tile of tiles) reach.add(tile);
  };
  const events: Event[] = [];
  // A touch bursts them.
  const trapped = enemiesOf(view, seat).filter((enemy) => enemy.trapped > 0);
  for (const code of legalCodes(view, seat)) {
    if (actionOf(code) === THROW) {
      const tile = targetOf(view, from, code);
      traceChain(view, [{ tile, owner: seat, reach: stickReach(view, tile), due: view.turn }]).forEach(add);
    } else if (changesBlasts(code)) advanceAlone(view, seat, code, events);
    for (const { tile } of trapped) if (pathOf(view, seat, code).includes(tile)) reach.add(tile);
  }
  for (const event of events) if (event.kind === 'blast') add(event);
  return reach;
}

/** By seat. Every board of a turn needs the same ones, and a party has 24 boards. */
const knownReaches = new WeakMap<Position, Set<Tile>[]>();

function reachOf(view: Position, danger: Danger, player: Player): Set<Tile> {
  const reaches = knownReaches.get(view) ?? [];
  knownReaches.set(view, reaches);
  const reach = reaches[player.seat] ?? traceReach(view, danger, player);
  reaches[player.seat] = reach;
  return reach;
}

/**
 * Where an enemy's choice could hit someone this turn. A `viewer` is shown their enemies' whole reach, and whom else
 * it is open to hit. A board that all share shows it only where a victim could go, or it would cover everything.
 */
export function threatenedTiles(view: Position, danger: Danger, viewer?: Seat): Set<Tile> {
  const players = view.players.filter(isPlaying);
  const reaches = players.map((player) => reachOf(view, danger, player));
  const isWatched = players.some(({ seat }) => seat === viewer);
  const threatened = new Set<Tile>();
  for (const { seat, team, tile: own } of players) {
    const ends = isWatched ? [own] : endsOf(view, seat);
    const isShown = (tile: Tile) =>
      tile === own ||
      // On another player, a crosshair would say that they could be hit, perhaps by their own attack.
      (!players.some((other) => other.tile === tile) &&
        (seat === viewer ? !(cellAt(view, tile) & SOLID) : ends.includes(tile)));
    for (const [index, enemy] of players.entries()) {
      if (enemy.team !== team) for (const tile of at(reaches, index)) if (isShown(tile)) threatened.add(tile);
    }
  }
  return threatened;
}

/** For one of a crowd, whose enemies reach nearly everywhere: only the tiles on which the seat could end this turn. */
export function threatenedEnds(view: Position, danger: Danger, seat: Seat): Set<Tile> {
  if (playerAt(view, seat).shield > 0) return new Set();
  const others = view.players.filter((player) => player.seat !== seat && isPlaying(player));
  const reaches = others.map((player) => reachOf(view, danger, player));
  return new Set(
    endsOf(view, seat).filter(
      (tile) => reaches.some((reach) => reach.has(tile)) && !others.some((other) => other.tile === tile),
    ),
  );
}

const endsOf = (view: Position, seat: Seat): Tile[] =>
  legalCodes(view, seat).map((code) => destinationOf(view, seat, code));
