import { at } from '../../../lib/at.ts';
import type { Seat } from '../../kit/game.ts';
import { ANY_ITEM, BREAKABLE, type Cell, PILLAR } from '../board/cell.ts';
import { columnOf, type Grid, NOWHERE, rowOf, type Tile } from '../board/grid.ts';
import type { Ruleset } from './ruleset.ts';

/** A board between turns. Positions share whatever a turn left unchanged, so none may be written to. */
export interface Position {
  readonly rules: Ruleset;
  readonly grid: Grid;
  /** The turn that awaits orders, from 1. */
  readonly turn: number;
  readonly lastTurn: number;
  readonly cells: readonly Cell[];
  /** The tiles whose cells are rubble, ascending. */
  readonly rubble: readonly Tile[];
  /** In order of tile, then owner, so that equal boards are equal positions. */
  readonly bombs: readonly Bomb[];
  readonly players: readonly Readonly<Player>[];
  /** In Party, the middle of the hill. */
  readonly crown: Tile;
  /** Where the crown will jump at the end of this turn, if the rules tell; else `NOWHERE`. */
  readonly nextCrown: Tile;
}

export interface Bomb {
  readonly tile: Tile;
  readonly owner: Seat;
  readonly reach: number;
  /** The turn at whose end it goes off unless another blast reaches it first, or `NEVER` for a remote one. */
  readonly due: number;
}

/** Later than any turn. */
export const NEVER = 9999;

export type Player = {
  readonly seat: Seat;
  readonly team: number;
  /** Which colour and shape. It differs from the seat only in Party, whose seats outnumber the looks. */
  readonly look: number;
  /** `NOWHERE` once out. */
  tile: Tile;
  score: number;
  hearts: number;
  /** Sticks of dynamite in hand. */
  sticks: number;
  /** Bombs owned, whether in hand or on the board. */
  capacity: number;
  inHand: number;
  reach: number;
  /** The last turn ended on the crown, or 0. */
  crownedAt: number;
  /** Whether the last turn's walk ended in a bump. */
  bumped: boolean;
  /** The turn of the knockout or resignation, or 0 while playing. */
  outAt: number;
  resigned: boolean;
  /** Turns left inside a bubble, or 0 if free. */
  trapped: number;
  needles: number;
  /** Coming turns whose blasts will miss. */
  shield: number;
  /** How many of the next bombs will wait to be set off. */
  remotes: number;
  canKick: boolean;
};

export function newPlayer(rules: Ruleset, seat: Seat, team: number, tile: Tile): Player {
  return {
    seat,
    team,
    look: seat,
    tile,
    score: 0,
    hearts: rules.hearts,
    sticks: rules.sticks,
    capacity: rules.bombs,
    inHand: rules.bombs,
    reach: rules.reach,
    crownedAt: 0,
    bumped: false,
    outAt: 0,
    resigned: false,
    trapped: 0,
    needles: rules.needles,
    shield: 0,
    remotes: 0,
    canKick: false,
  };
}

/** Spelt out, because a spread here takes a third of a whole turn's time. */
export function copyPlayer(player: Readonly<Player>): Player {
  return {
    seat: player.seat,
    team: player.team,
    look: player.look,
    tile: player.tile,
    score: player.score,
    hearts: player.hearts,
    sticks: player.sticks,
    capacity: player.capacity,
    inHand: player.inHand,
    reach: player.reach,
    crownedAt: player.crownedAt,
    bumped: player.bumped,
    outAt: player.outAt,
    resigned: player.resigned,
    trapped: player.trapped,
    needles: player.needles,
    shield: player.shield,
    remotes: player.remotes,
    canKick: player.canKick,
  };
}

/** Spelt out for the same reason. */
export function withPlayers<Players extends Position['players']>(position: Position, players: Players) {
  const { rules, grid, turn, lastTurn, cells, rubble, bombs, crown, nextCrown } = position;
  return { rules, grid, turn, lastTurn, cells, rubble, bombs, players, crown, nextCrown };
}

export const isPlaying = (player: Readonly<Player>): boolean => player.outAt === 0;

export function playerAt(position: Position, seat: Seat): Readonly<Player> {
  return at(position.players, seat);
}

/** The other teams' players who are still in the match. */
export function enemiesOf(position: Position, seat: Seat): Readonly<Player>[] {
  const { team } = playerAt(position, seat);
  return position.players.filter((player) => player.team !== team && isPlaying(player));
}

/** Past the edge, all is pillar. */
export function cellAt(position: Position, tile: Tile): Cell {
  return tile === NOWHERE ? PILLAR : (position.cells[tile] ?? PILLAR);
}

/** Party's hill is the nine tiles round `crown`. Other games have none. */
export function isOnHill({ rules, grid, crown }: Position, tile: Tile): boolean {
  return (
    rules.hasHill &&
    tile !== NOWHERE &&
    crown !== NOWHERE &&
    Math.abs(columnOf(grid, tile) - columnOf(grid, crown)) <= 1 &&
    Math.abs(rowOf(grid, tile) - rowOf(grid, crown)) <= 1
  );
}

export const hillOf = (position: Position): Tile[] =>
  [...position.cells.keys()].filter((tile) => isOnHill(position, tile));

export function countBombs(bombs: readonly Bomb[], owner: Seat): number {
  let count = 0;
  for (const bomb of bombs) if (bomb.owner === owner) count++;
  return count;
}

/** The position less what the crates hide. */
export function view(position: Position): Position {
  if (position.rules.openCrates) return position;
  return { ...position, cells: position.cells.map((cell) => (cell & BREAKABLE ? cell & ~ANY_ITEM : cell)) };
}

export function resign(position: Position, seat: Seat): Position {
  const players = position.players.map((player) =>
    player.seat === seat && isPlaying(player)
      ? { ...player, tile: NOWHERE, trapped: 0, outAt: position.turn, resigned: true }
      : player,
  );
  return { ...position, players };
}

/** The position with everyone else lifted off the board: in the match still, but in nobody's way. */
export function alone(position: Position, seat: Seat): Position {
  const players = position.players.map((player) => {
    if (player.seat === seat) return player;
    const lifted = copyPlayer(player);
    lifted.tile = NOWHERE;
    lifted.trapped = 0;
    return lifted;
  });
  return withPlayers(position, players);
}

export function teamScore(position: Position, team: number): number {
  let score = 0;
  for (const player of position.players) if (player.team === team) score += player.score;
  return score;
}
