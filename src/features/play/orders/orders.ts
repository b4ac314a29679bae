import type { Order, OrderRefusal } from '../../../games/game.ts';
import { showChange } from '../../../match/boards.ts';
import type { Match } from '../../../match/rules/match.ts';
import type { Seated } from '../../../match/rules/players.ts';
import { duePeople, findSeat, hasOnePerson } from '../../../match/rules/players.ts';
import { advance } from '../../../match/rules/turn.ts';
import type { Store } from '../../../match/store.ts';
import { isRefusal, type Refusal } from '../../../text/refusal.ts';

export interface OrderRequest {
  readonly matchId: number;
  readonly turn: number;
  readonly userId: string;
  /** As typed, or as a pad's key gives it. */
  readonly input: string;
  /** Whether the person has said that they mean a deadly order. */
  readonly confirmed: boolean;
  /** Whether it is a pad's key, and so goes with whatever the person has armed. */
  readonly isFromPad?: boolean;
}

export interface OrderAnswer {
  readonly verdict: 'saved' | 'repeated' | 'needsConfirming';
  readonly order: Order;
  /** As it was before the order. */
  readonly seated: Seated;
  /** Whether the turn now waits for bots and for nobody else. */
  readonly awaitsOnlyBots?: boolean;
}

/** Stores a person's order and, if it was the last one missing, plays the turn, in one transaction. */
export function giveOrder(store: Store, request: OrderRequest): OrderAnswer | OrderRefusal {
  return store.transaction((): OrderAnswer | OrderRefusal => {
    const seated = findSeat(store, store.matches.get(request.matchId), request.userId, request.turn);
    if (isRefusal(seated)) return seated;
    const { match, game, view, player, orders } = seated;
    const read = game.readOrder(
      view,
      player.seat,
      request.isFromPad ? armedInput(seated, request.input) : request.input,
    );
    if (isRefusal(read)) return read;

    const { order } = read;
    if (orders[player.seat] === order && !player.armed) return { verdict: 'repeated', order, seated };
    if (!request.confirmed && isNeedlesslyDeadly(seated, order))
      return { verdict: 'needsConfirming', order, seated };

    player.missedTurns = 0;
    player.armed = null;
    store.orders.put(match, player.seat, order, 'person');
    if (orders[player.seat]) showChangeTo(store, match, player);
    else if (!hasOnePerson(match)) showChange(store, match.id, 'words');
    const advanced = { ...match };
    advance(store, advanced);
    const awaitsOnlyBots = advanced.turn === match.turn && duePeople(seated).every((due) => due === player);
    return { verdict: 'saved', order, seated, awaitsOnlyBots };
  });
}

export interface ArmRequest extends Pick<OrderRequest, 'matchId' | 'turn' | 'userId'> {
  /** An empty one disarms. */
  readonly action: string;
}

/** Remembers the action, such as a bomb, that the person's next move on a pad goes with. */
export function armAction(store: Store, { matchId, turn, userId, action }: ArmRequest): Seated | Refusal {
  return store.transaction(() => {
    const seated = findSeat(store, store.matches.get(matchId), userId, turn);
    if (isRefusal(seated)) return seated;
    const { match, player } = seated;
    player.armed = action || null;
    store.matches.savePlayer(matchId, player);
    showChangeTo(store, match, player);
    return seated;
  });
}

/** When every order is deadly there is nothing to warn of. */
function isNeedlesslyDeadly({ game, view, player: { seat } }: Seated, order: Order): boolean {
  return (
    game.isDeadly(view, seat, order) &&
    game.legalOrders(view, seat).some((other) => !game.isDeadly(view, seat, other))
  );
}

export function resign(store: Store, matchId: number, userId: string): Match | Refusal {
  return store.transaction(() => {
    const seated = findSeat(store, store.matches.get(matchId), userId);
    if (isRefusal(seated)) return seated;
    seated.player.missedTurns = 0;
    resignPlayers(store, seated, [seated.player]);
    return seated.match;
  });
}
