import { SOLID } from './cell.ts';
import type { Tile } from './grid.ts';
import { cellAt, NEVER, type Position } from './position.ts';
import { clearRubble, explode, traceChain } from './stages/blasts.ts';
import { popOnSpikes } from './stages/bombs.ts';
import { beginTurn, type Stage } from './turn.ts';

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

const UNATTENDED_STAGES: readonly Stage[] = [popOnSpikes, explode, clearRubble];

/** Runs the rules' own stages on a board without players, so chains and crumbling crates come out true. */
export function dangerMap(position: Position): Danger {
  const hits = position.cells.map(() => 0);
  const opensAt = position.cells.map((cell): number => (cell & SOLID ? NEVER : 0));
  const countdowns = position.bombs.map(() => NEVER);
  const stages = position.rules.stages.filter((stage) => UNATTENDED_STAGES.includes(stage));
  const turn = beginTurn({ ...position, players: [] }, []);
  const board = turn.position;
  let horizon = 0;

  for (let step = 0; step === 0 || board.hasRubble || board.bombs.some(({ due }) => due !== NEVER); step++) {
    const hadRubble = board.hasRubble;
    turn.blasts = [];
    for (const stage of stages) stage(turn);
    board.turn++;
    for (const { bomb, tiles } of turn.blasts) {
      horizon = step + 1;
      for (const tile of tiles) hits[tile] = (hits[tile] ?? 0) | (1 << step);
      countdowns[position.bombs.findIndex(({ tile, owner }) => tile === bomb.tile && owner === bomb.owner)] =
        horizon;
    }
    if (!hadRubble && turn.blasts.length === 0) continue;
    for (let tile = 0; tile < opensAt.length; tile++) {
      if (opensAt[tile] === NEVER && !(cellAt(board, tile) & SOLID)) opensAt[tile] = step + 1;
    }
  }
  return { hits, opensAt, countdowns, horizon };
}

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
