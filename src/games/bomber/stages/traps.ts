import { actionOf, NEEDLE } from '../state/order-code.ts';
import type { Player } from '../state/position.ts';
import { orderOf, type Turn, takeOut } from '../state/turn.ts';
import { blastOwners, isHit } from './blasts.ts';
import { scoreHit } from './hits.ts';

const TRAPPED_TURNS = 2;

export const canUseNeedle = (player: Readonly<Player>): boolean => player.trapped > 0 && player.needles > 0;

/** Comes before the walk, so that a player may get out and away in one turn. */
export function useNeedles(turn: Turn): void {
  for (const player of turn.position.players) {
    if (actionOf(orderOf(turn, player)) !== NEEDLE || !canUseNeedle(player)) continue;
    player.needles--;
    player.trapped = 0;
    turn.events?.push({ kind: 'needle', seat: player.seat, tile: player.tile });
  }
}

export function rescue(turn: Turn, captive: Player, friend: Player): void {
  captive.trapped = 0;
  turn.events?.push({ kind: 'rescue', seat: captive.seat, tile: captive.tile, by: friend.seat });
}

export function burst(turn: Turn, captive: Player, enemy: Player): void {
  const { seat, tile } = captive;
  turn.events?.push({ kind: 'knockout', seat, tile, cause: 'burst', by: [enemy.seat] });
  takeOut(turn, captive);
}

export function runOutOfAir(turn: Turn): void {
  for (const player of turn.position.players) {
    if (!player.trapped || --player.trapped > 0) continue;
    turn.events?.push({ kind: 'knockout', seat: player.seat, tile: player.tile, cause: 'time', by: [] });
    takeOut(turn, player);
  }
}

/** A blast does nothing more to a player who is trapped already. */
export function trap(turn: Turn): void {
  for (const player of turn.position.players) {
    const { seat, tile } = player;
    if (player.trapped || !isHit(turn, tile)) continue;
    if (player.shield > 0) {
      turn.events?.push({ kind: 'shielded', seat, tile });
    } else {
      player.trapped = TRAPPED_TURNS;
      const by = blastOwners(turn, tile);
      const scorers = turn.position.rules.hitPoints > 0 && scoreHit(turn, player, by);
      turn.events?.push({ kind: 'trap', seat, tile, by, ...(scorers && { scorers }) });
    }
  }
}
