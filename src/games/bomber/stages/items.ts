import { ANY_ITEM, type Item, itemIn } from '../board/cell.ts';
import { cellAt, type Player } from '../state/position.ts';
import type { Ruleset } from '../state/ruleset.ts';
import { setCell, type Turn } from '../state/turn.ts';

export const SHIELD_TURNS = 2;
const REMOTE_BOMBS = 3;

const EFFECTS: Record<Item, (player: Player, rules: Ruleset) => void> = {
  bomb(player) {
    player.capacity++;
    player.inHand++;
  },
  reach(player) {
    player.reach++;
  },
  needle(player, { mostNeedles }) {
    player.needles = Math.min(mostNeedles, player.needles + 1);
  },
  shield(player) {
    // It covers the rest of this turn as well.
    player.shield = SHIELD_TURNS + 1;
  },
  remote(player) {
    player.remotes = REMOTE_BOMBS;
  },
  kick(player) {
    player.canKick = true;
  },
};

/** Everyone on a tile with an item gets it. */
export function pickUpItems(turn: Turn): void {
  const { position } = turn;
  for (const { tile } of position.players) {
    const cell = cellAt(position, tile);
    const item = itemIn(cell);
    if (!item) continue;
    setCell(turn, tile, cell & ~ANY_ITEM);
    for (const player of position.players) {
      if (player.tile !== tile) continue;
      EFFECTS[item](player, position.rules);
      turn.events?.push({ kind: 'pickup', seat: player.seat, tile, item });
    }
  }
}

export function wearShields({ position }: Turn): void {
  for (const player of position.players) if (player.shield > 0) player.shield--;
}
