import {
  BOX,
  type Cell,
  CRATE,
  itemIn,
  PILLAR,
  RUBBLE,
  SPIKES,
  tilesWith,
} from '../games/bomber/board/cell.ts';
import { NOWHERE, tileName } from '../games/bomber/board/grid.ts';
import { type Position as GridPosition, NEVER } from '../games/bomber/state/position.ts';
import {
  CENTRE,
  COLUMNS,
  isOnCrown,
  ROWS,
  TILE_CENTRES,
  tileName as tileOf,
} from '../games/tanks/physics/field.ts';
import { type Position as TanksPosition, willFire } from '../games/tanks/rules/position.ts';
import type { GridData, TanksData } from './types.ts';

// Each game's data comes in two parts. A search looks at the pieces of every board, and seldom at its ground.

export function gridPieces({ grid, players, bombs, turn, crown, nextCrown }: GridPosition) {
  const name = (tile: number) => (tile === NOWHERE ? null : tileName(grid, tile));
  return {
    width: grid.width,
    height: grid.height,
    players: players.map((player) => ({
      seat: player.seat,
      team: player.team,
      tile: name(player.tile),
      score: player.score,
      shield: player.shield,
      hearts: player.hearts,
      sticks: player.sticks,
      bombs: player.inHand,
      capacity: player.capacity,
      reach: player.reach,
      bumped: player.bumped,
      crownedAt: player.crownedAt,
      trapped: player.trapped,
      needles: player.needles,
      remotes: player.remotes,
      canKick: player.canKick,
    })),
    bombs: bombs.map(({ tile, owner, reach, due }) => ({
      tile: tileName(grid, tile),
      owner,
      reach,
      fuse: due === NEVER ? null : due - turn + 1,
    })),
    crown: name(crown),
    nextCrown: name(nextCrown),
  } satisfies Partial<GridData>;
}

export function gridGround({ grid, cells }: GridPosition) {
  const holding = (flag: Cell) => tilesWith(cells, flag).map((tile) => tileName(grid, tile));
  return {
    pillars: () => holding(PILLAR),
    crates: () => holding(CRATE),
    boxes: () => holding(BOX),
    spikes: () => holding(SPIKES),
    rubble: () => holding(RUBBLE),
    items: () =>
      cells.flatMap((cell, tile) => {
        const item = itemIn(cell);
        return item ? { tile: tileName(grid, tile), item } : [];
      }),
  };
}

export function tanksPieces(position: TanksPosition) {
  return {
    width: COLUMNS,
    height: ROWS,
    players: position.tanks.map(({ place, score, shield, hasResigned }, seat) => ({
      seat,
      team: seat,
      tile: hasResigned ? null : tileOf(place),
      score,
      shield,
      place: { ...place },
      fires: willFire(position, seat),
    })),
    shells: position.shells.map(({ owner, place, velocity }) => ({
      owner,
      tile: tileOf(place),
      place: { ...place },
      velocity: { ...velocity },
    })),
    crown: tileOf(CENTRE),
  } satisfies Partial<TanksData>;
}

export function tanksGround({ field }: TanksPosition) {
  return {
    rocks: () => field.rocks.map(tileOf),
    crownTiles: () => TILE_CENTRES.filter((place) => isOnCrown(field, place)).map(tileOf),
  };
}
