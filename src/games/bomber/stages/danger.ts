import { SOLID } from '../board/cell.ts';
import type { Tile } from '../board/grid.ts';
import { type Bomb, cellAt, NEVER, type Position } from '../state/position.ts';
import { beginTurn, NONE } from '../state/turn.ts';
import { traceChain } from './blasts.ts';

/** What the bombs on the board will do if nobody interferes. Step 0 is the move that awaits orders. */
export interface Danger {
  /** By tile: bit `step` is set if a blast covers it at the end of that move. */
  readonly hits: readonly number[];
  /** By tile: the first step at which it can be walked onto; `NEVER` if no blast will open it. */
  readonly opensAt: readonly number[];
  /** For each of the position's bombs: 1 if it goes off at the end of this move, and so on; or `NEVER`. */
  readonly countdowns: readonly number[];
  /** The number of moves until the last blast is over. */
  readonly horizon: number;
}

/** Runs the rules' own stages on a board without players, so chains and crumbling crates come out true. */
export function dangerMap(position: Position): Danger {
  const { cells, bombs, rules } = position;
  const hits = new Array<number>(cells.length).fill(0);
  const opensAt = cells.map((cell): number => (cell & SOLID ? NEVER : 0));
  const countdowns = bombs.map(() => NEVER);
  let horizon = 0;

  const turn = beginTurn(position, NONE);
  const board = turn.position;
  board.players = NONE;
  const openIfClear = (tile: Tile, step: number) => {
    if (opensAt[tile] === NEVER && !(cellAt(board, tile) & SOLID)) opensAt[tile] = step;
  };

  for (let step = 0; step === 0 || board.rubble.length > 0 || board.bombs.some(isTicking); step++) {
    const { rubble } = board;
    turn.blasts = NONE;
    for (const stage of rules.dangerStages) stage(turn);
    board.turn++;
    for (const tile of rubble) openIfClear(tile, step + 1);
    for (const { bomb, tiles } of turn.blasts) {
      horizon = step + 1;
      countdowns[bombs.findIndex(({ tile, owner }) => tile === bomb.tile && owner === bomb.owner)] = horizon;
      for (const tile of tiles) {
        hits[tile] = (hits[tile] ?? 0) | (1 << step);
        openIfClear(tile, step + 1);
      }
    }
  }
  return { hits, opensAt, countdowns, horizon };
}

const isTicking = (bomb: Bomb) => bomb.due !== NEVER;

export function isHitAt(danger: Danger, step: number, tile: Tile): boolean {
  return (((danger.hits[tile] ?? 0) >> step) & 1) === 1;
}

/** 1 if the tile is hit at the end of this move, 2 at the end of the next, and so on; 0 if never. */
export function firstHit(danger: Danger, tile: Tile): number {
  const hits = danger.hits[tile] ?? 0;
  return 32 - Math.clz32(hits & -hits);
}

/** The tiles that remote bombs, and whatever they set off, could cover in any turn that their owners choose. */
export function remoteThreat(position: Position): Set<Tile> {
  const remote = position.bombs.filter((bomb) => bomb.due === NEVER);
  return new Set(traceChain(position, remote).flatMap((blast) => blast.tiles));
}
