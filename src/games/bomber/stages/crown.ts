import { randomStream } from '../../kit/random.ts';
import { FLOOR, SPIKES, tilesWith } from '../board/cell.ts';
import { distance, type Grid, HEADINGS, NOWHERE, neighbour, type Tile, tileName } from '../board/grid.ts';
import { stepsFrom } from '../board/steps.ts';
import { cellAt, isOnHill, isPlaying, type Position, teamScore } from '../state/position.ts';
import type { Turn } from '../state/turn.ts';
import { traceBlast } from './blasts.ts';

const JUMP_CLEARANCE = 3;

/** A point for each who ends the turn on the crown, or on the hill. */
export function scoreCrown({ position, events }: Turn): void {
  if (position.crown === NOWHERE) return;
  for (const player of position.players) {
    if (player.trapped || (player.tile !== position.crown && !isOnHill(position, player.tile))) continue;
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

/** In steps: how much nearer one side may be than another, and how near and how far any side should be. */
const MOST_HEAD_START = 2;
const NEAREST = 3;
const FARTHEST = 6;
const SHORTEST_JUMP = 3;
/** On a map with spikes, this many should have the crown in their line, or its holder would have nothing to fear. */
const SPIKES_IN_LINE = 2;

const isOnRim = (grid: Grid, tile: Tile) =>
  HEADINGS.some((heading) => neighbour(grid, tile, heading) === NOWHERE);

/** Picks the crown's next tile a turn before it jumps. A search has no seed, and so cannot know it. */
export function announceCrown({ position, seed, events }: Turn): void {
  const { rules, grid, turn, crown } = position;
  if (seed === undefined || crown === NOWHERE || !rules.crownJumps.includes(turn + 1)) return;
  const landings = fairestTiles(position);
  const to = landings.length > 0 ? randomStream(seed, 'crown', turn).pick(landings) : crown;
  position.nextCrown = to;
  events?.push({ kind: 'crownNext', to, toName: tileName(grid, to) });
}

/** In a search that began before the announcement, the crown leaves the board. */
export function jumpAsAnnounced({ position, events }: Turn): void {
  const { rules, grid, turn, crown: from, nextCrown: to } = position;
  if (!rules.crownJumps.includes(turn)) return;
  position.crown = to;
  position.nextCrown = NOWHERE;
  if (to !== NOWHERE && to !== from)
    events?.push({ kind: 'crownJump', from, to, toName: tileName(grid, to) });
}

/** The bare tiles that come closest to the limits above, off the rim if possible. Fairness matters most.
 * What head start there is goes to a side that is behind, to keep the match open. */
function fairestTiles(position: Position): Tile[] {
  const { grid, cells, crown, rules } = position;
  const players = position.players.filter(isPlaying);
  const teams = [...new Set(players.map(({ team }) => team))];
  const stepsByTeam = teams.map((team) =>
    stepsFrom(
      position,
      players.filter((player) => player.team === team).map(({ tile }) => tile),
    ),
  );
  const points = teams.map((team) => teamScore(position, team));
  const leader = points.findIndex((mine, side) =>
    points.every((theirs, other) => other === side || theirs < mine),
  );
  const spikeLines = tilesWith(cells, SPIKES).flatMap((tile) => traceBlast(position, tile, rules.reach));
  function flaw(tile: Tile): number {
    const steps = stepsByTeam.map((byTile) => byTile.get(tile) ?? cells.length);
    const [least, most] = [Math.min(...steps), Math.max(...steps)];
    return (
      4 * Math.max(0, most - least - MOST_HEAD_START) +
      (steps[leader] === least ? 2 : 0) +
      Math.max(0, SPIKES_IN_LINE - spikeLines.filter((each) => each === tile).length) * 2 +
      (isOnRim(grid, tile) ? 1 : 0) +
      Math.max(0, NEAREST - least) +
      Math.max(0, most - FARTHEST) +
      Math.max(0, SHORTEST_JUMP - distance(grid, crown, tile))
    );
  }
  const bare = [...cells.keys()].filter(
    (tile) => tile !== crown && cells[tile] === FLOOR && (rules.crownOnRim || !isOnRim(grid, tile)),
  );
  const flaws = bare.map(flaw);
  const least = Math.min(...flaws);
  return bare.filter((_, index) => flaws[index] === least);
}
