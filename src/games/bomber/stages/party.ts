import { best } from '../../kit/choose.ts';
import { type Random, randomStream } from '../../kit/random.ts';
import { FLOOR, SOLID } from '../board/cell.ts';
import { distance, HEADINGS, NOWHERE, neighbour, type Tile } from '../board/grid.ts';
import { stepsFrom } from '../board/steps.ts';
import { cellAt, isOnHill, isPlaying, type Position } from '../state/position.ts';
import { type Turn, takeOut } from '../state/turn.ts';
import { isHit } from './blasts.ts';
import { dangerMap } from './danger.ts';
import { scoreBlasts } from './hits.ts';

export const TURNS_A_STICK = 2;
/** Blasts miss whoever has just arrived for this many turns, so that nobody is hit before they have moved. */
export const ARRIVAL_SHIELD = 1;
/** In steps: out of a throw's range, and two turns from the hill. */
const ELBOW_ROOM = 4;
const STEPS_TO_MIDDLE = 5;

/** Whoever is hit leaves the field, until `comeBack`. */
export function takeHits(turn: Turn): void {
  for (const player of turn.position.players) {
    const { seat, tile } = player;
    if (!isHit(turn, tile)) continue;
    if (player.shield > 0) {
      turn.events?.push({ kind: 'shielded', seat, tile });
      continue;
    }
    const hit = scoreBlasts(turn, player);
    turn.events?.push({ kind: 'hit', seat, tile, ...hit, hearts: 0 });
    takeOut(turn, player);
  }
}

/** A search has no seed, so in it a hit is final, and all that warns of a knockout warns of a hit. */
export function comeBack({ before, position, seed, events }: Turn): void {
  if (seed === undefined) return;
  const random = randomStream(seed, 'return', position.turn);
  const fallen = position.players.filter((player) => !isPlaying(player) && !player.resigned);
  for (const player of random.shuffled(fallen)) {
    player.tile = arrivalTile({ ...position, turn: before.turn + 1 }, random);
    player.outAt = 0;
    player.bumped = false;
    player.shield = ARRIVAL_SHIELD;
    events?.push({ kind: 'return', seat: player.seat, tile: player.tile });
  }
}

/** Those who have stepped out get theirs too. */
export function handOutSticks({ position: { turn, players, rules } }: Turn): void {
  if (turn % TURNS_A_STICK !== 0) return;
  for (const player of players) if (player.sticks < rules.mostSticks) player.sticks++;
}

export function announceLeader({ before, position, events }: Turn): void {
  if (!events) return;
  const leader = soleLeader(position);
  if (leader && leader.seat !== soleLeader(before)?.seat)
    events.push({ kind: 'lead', seat: leader.seat, score: leader.score });
}

function soleLeader({ players }: Position) {
  const most = Math.max(1, ...players.map(({ score }) => score));
  const leaders = players.filter(({ score }) => score === most);
  return leaders.length === 1 ? leaders[0] : undefined;
}

/** A free tile: if it can be, one that no bomb will hit, with a way to the hill and nobody near. */
export function arrivalTile(position: Position, random: Random): Tile {
  const { grid, cells, crown } = position;
  const others = position.players.map(({ tile }) => tile).filter((tile) => tile !== NOWHERE);
  const { hits } = dangerMap(position);
  const stepsTo = stepsFrom(position, [crown]);
  function flaw(tile: Tile): number {
    const steps = stepsTo.get(tile);
    const exits = HEADINGS.filter((heading) => !(cellAt(position, neighbour(grid, tile, heading)) & SOLID));
    const room = Math.min(ELBOW_ROOM, ...others.map((other) => distance(grid, tile, other)));
    return (
      (hits[tile] ? 100 : 0) +
      (steps === undefined || isOnHill(position, tile) ? 50 : Math.abs(steps - STEPS_TO_MIDDLE)) +
      (exits.length < 2 ? 4 : 0) +
      3 * (ELBOW_ROOM - room)
    );
  }
  const free = [...cells.keys()].filter((tile) => cells[tile] === FLOOR && !others.includes(tile));
  return best(free, (tile) => 2 * random.fraction() - flaw(tile));
}
