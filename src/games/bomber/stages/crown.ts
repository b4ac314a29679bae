import { randomStream } from '../../kit/random.ts';
import { FLOOR } from '../board/cell.ts';
import { distance, NOWHERE, tileName } from '../board/grid.ts';
import { cellAt } from '../state/position.ts';
import type { Turn } from '../state/turn.ts';

const JUMP_CLEARANCE = 3;

export function scoreCrown({ position, events }: Turn): void {
  if (position.crown === NOWHERE) return;
  for (const player of position.players) {
    if (player.tile !== position.crown || player.trapped) continue;
    const taken = player.crownedAt === 0 || player.crownedAt < position.turn - 1;
    player.score++;
    player.crownedAt = position.turn;
    events?.push({ kind: 'crown', seat: player.seat, tile: player.tile, taken });
  }
}

/** A search has no seed and cannot know where the crown will land, so there the crown leaves the board. */
export function jumpCrown({ position, seed, events }: Turn): void {
  const { rules, grid, turn, players, crown: from } = position;
  if (from === NOWHERE || !rules.crownJumps.includes(turn)) return;
  if (seed === undefined) {
    position.crown = NOWHERE;
    return;
  }
  const landings = [...position.cells.keys()].filter(
    (tile) =>
      tile !== from &&
      cellAt(position, tile) === FLOOR &&
      players.every(
        (player) => player.tile === NOWHERE || distance(grid, player.tile, tile) >= JUMP_CLEARANCE,
      ),
  );
  if (landings.length === 0) return;
  position.crown = randomStream(seed, 'crown', turn).pick(landings);
  events?.push({ kind: 'crownJump', from, to: position.crown, toName: tileName(grid, position.crown) });
}
