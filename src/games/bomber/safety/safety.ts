import { best } from '../../kit/choose.ts';
import type { Seat } from '../../kit/game.ts';
import { ANY_ITEM } from '../board/cell.ts';
import type { Tile } from '../board/grid.ts';
import { advanceAlone } from '../rules/engine.ts';
import { legalCodes, pathOf } from '../rules/legal.ts';
import { isOver } from '../rules/outcome.ts';
import { type Danger, dangerMap, firstHit, remoteThreat } from '../stages/danger.ts';
import type { Event } from '../state/events.ts';
import { actionOf, NEEDLE, NO_ACTION, type OrderCode, STAY } from '../state/order-code.ts';
import {
  cellAt,
  copyPlayer,
  isPlaying,
  NEVER,
  type Position,
  playerAt,
  withPlayers,
} from '../state/position.ts';
import { hasWayOut } from './escape.ts';

/** A player whose one order is to wait in a bubble has no choice to be warned about. */
export function isDeadly(position: Position, seat: Seat, code: OrderCode): boolean {
  const { trapped, needles } = playerAt(position, seat);
  return !(trapped && needles === 0) && isDoomed(advanceAlone(position, seat, code), seat);
}

/** Whether the order is sure to cost a heart, or the needle that the rules hand out, if not the match. */
export function isHarmful(position: Position, seat: Seat, code: OrderCode): boolean {
  if (isDeadly(onLastLife(position, seat), seat, code)) return true;
  // On the last turns nobody has time to run out of air, but being trapped still gives points away.
  const isTrapped = (now: Position) => playerAt(now, seat).trapped > 0;
  const { blastsTrap, hitPoints } = position.rules;
  return blastsTrap && hitPoints > 0 && !isTrapped(position) && isTrapped(advanceAlone(position, seat, code));
}

/** The position as if the seat could not afford a blast, so that to survive in it is to stay unhurt. */
export function onLastLife(position: Position, seat: Seat): Position {
  const player = playerAt(position, seat);
  const needles = player.trapped || position.rules.needles === 0 ? player.needles : 0;
  if (player.hearts <= 1 && needles === player.needles) return position;
  const frail = copyPlayer(player);
  frail.hearts = 1;
  frail.needles = needles;
  return withPlayers(position, position.players.with(seat, frail));
}

/**
 * Whether nothing that the seat can do will save it from the bombs on the board. Where walking will not do,
 * every order is tried in the engine: a kick, a needle, a shield or the end of the match may still help. With
 * `trapIsFinal`, a free player who cannot keep out of a bubble is doomed too.
 */
export function isDoomed(position: Position, seat: Seat, trapIsFinal = false): boolean {
  if (position.bombs.length === 0 && hasWayOut(position, seat)) return false;
  const danger = dangerMap(position);
  if (hasWayOut(position, seat, sparingItems(position, danger))) return false;
  const allClear = position.turn + danger.horizon;
  const tried = new Set<string>();

  function survives(now: Position): boolean {
    const player = playerAt(now, seat);
    if (!isPlaying(player) || (trapIsFinal && player.trapped)) return false;
    if (isOver(now) || (now.turn >= allClear && !player.trapped)) return true;
    const fuses = now.bombs.map((bomb) => [bomb.reach, Math.min(bomb.due, allClear)]);
    const key = JSON.stringify([now.turn, player, fuses, now.cells]);
    if (tried.has(key)) return false;
    tried.add(key);
    return legalCodes(now, seat).some((code) => survives(advanceAlone(now, seat, code)));
  }
  return !survives(position);
}

/** An item stops a blast only until it is picked up, so a walk is sure to be safe only if it leaves such items alone. */
function sparingItems(position: Position, danger: Danger): Danger {
  const stopsBlast = (tile: Tile) => danger.hits[tile] && cellAt(position, tile) & ANY_ITEM;
  return { ...danger, opensAt: danger.opensAt.map((step, tile) => (stopsBlast(tile) ? NEVER : step)) };
}

/** The least eventful order that keeps the seat out of danger, if any does. */
export function safeCode(position: Position, seat: Seat): OrderCode {
  const harmless = legalCodes(position, seat).filter((code) => [NO_ACTION, NEEDLE].includes(actionOf(code)));
  const shortestFirst = harmless.sort((a, b) => a - b);
  return shortestFirst.length > 0 ? best(shortestFirst, (code) => -riskOf(position, seat, code)) : STAY;
}

/** Of several orders that end on one tile, the safest; of those, the first that gains the most items. */
export function bestWay(position: Position, seat: Seat, codes: readonly OrderCode[]): OrderCode | undefined {
  if (codes.length === 0) return undefined;
  return best(codes, (code) => {
    const events: Event[] = [];
    advanceAlone(position, seat, code, events);
    return events.filter(({ kind }) => kind === 'pickup').length / 4 - riskOf(position, seat, code);
  });
}

const RISKS = { death: 1000, noWalkOut: 100, bump: 20, remoteBlast: 15, blast: 10 };

function riskOf(position: Position, seat: Seat, code: OrderCode): number {
  const next = advanceAlone(position, seat, code);
  const danger = dangerMap(next);
  if (!hasWayOut(next, seat, danger)) return isDoomed(next, seat) ? RISKS.death : RISKS.noWalkOut;
  if (playerAt(next, seat).hearts < playerAt(position, seat).hearts) return RISKS.noWalkOut;

  const { tile } = playerAt(next, seat);
  const movesLeft = firstHit(danger, tile);
  const steps = pathOf(position, seat, code).slice(1);
  const mayBump = position.rules.bumping && position.players.some((other) => steps.includes(other.tile));
  return (
    (mayBump ? RISKS.bump : 0) +
    (remoteThreat(next).has(tile) ? RISKS.remoteBlast : 0) +
    (movesLeft > 0 ? RISKS.blast - movesLeft : 0)
  );
}
