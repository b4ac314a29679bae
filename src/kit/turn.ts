import type { Position as GridPosition } from '../games/bomber/state/position.ts';
import type { Game, Order, Seat } from '../games/kit/game.ts';
import type { Position as TanksPosition } from '../games/tanks/rules/position.ts';
import { gridGround, gridPieces, tanksGround, tanksPieces } from './data.ts';
import { withLazy } from './lazy.ts';
import type { Turn } from './types.ts';

/** A bot's `turn`, which is also a line of the arena's JSON protocol. Whatever is hidden is taken out here. */
export function turnFor(
  game: Game,
  position: unknown,
  seat: Seat,
  lastOrders: readonly (Order | null | undefined)[] = [],
): Turn {
  const view = game.view(position);
  const { turn, lastTurn, playing, scores } = game.status(view);
  const legalOrders = game.legalOrders(view, seat);
  const ofGame =
    game.id === 'tanks'
      ? { game: game.id, board: tanksData(view as TanksPosition) }
      : { game: game.id, board: gridData(view as GridPosition) };
  return {
    ...ofGame,
    rules: game.rulesVersion,
    seat,
    teams: ofGame.board.players.map(({ team }) => team),
    turn,
    lastTurn,
    playing,
    scores,
    position: game.print(view),
    lastOrders: Array.from(lastOrders, (order) => order ?? null),
    legalOrders,
    deadlyOrders: legalOrders.filter((order) => game.isDeadly(view, seat, order)),
  };
}

const gridData = (view: GridPosition) => ({ ...withLazy(gridPieces(view), gridGround(view)) });
const tanksData = (view: TanksPosition) => ({ ...withLazy(tanksPieces(view), tanksGround(view)) });
