import type { Order, OrderRefusal } from '../../../games/kit/game.ts';
import { doubtsAbout } from '../../../games/typing/doubts.ts';
import type { Match } from '../../../match/rules/match.ts';
import { type Seated, seatedIn } from '../../../match/rules/players.ts';
import type { Store } from '../../../match/store.ts';
import { submit } from '../../../match/submit.ts';
import { isRefusal } from '../../../text/refusal.ts';

export interface OrderInput {
  /** A pad's key, an order that a note offered, or what was typed. */
  readonly input: string;
  /** A key goes with whatever the person has armed. */
  readonly isFromPad?: boolean;
  /** The person's locale, if they typed it. Only then can it be unclear. */
  readonly typedIn?: string;
}

export interface OrderRequest extends OrderInput {
  readonly matchId: number;
  readonly turn: number;
  readonly userId: string;
  /** Whether the person has said that they mean a deadly order. */
  readonly confirmed: boolean;
}

export interface OrderAnswer {
  readonly verdict: 'saved' | 'repeated' | 'needsConfirming';
  readonly order: Order;
  /** As it was before the order. */
  readonly seated: Seated;
  readonly after: Match;
}

export function readInput(
  { match: { rules, view }, player: { seat, armed } }: Seated,
  { input, isFromPad, typedIn }: OrderInput,
): { order: Order } | OrderRefusal {
  if (isFromPad) return rules.readKey(view, seat, input, armed ?? undefined);
  return (typedIn && doubtsAbout(rules, view, seat, input, typedIn)) || rules.readOrder(view, seat, input);
}

/** Reads an order against the match as it is in the transaction, and submits it unless it needs a second thought. */
export function giveOrder(store: Store, request: OrderRequest): OrderAnswer | OrderRefusal {
  const { matchId, turn, userId, confirmed } = request;
  let answer!: Omit<OrderAnswer, 'after'>;
  const after = submit(store, matchId, (match) => {
    const seated = seatedIn(match, userId, turn);
    if (isRefusal(seated)) return seated;
    const read = readInput(seated, request);
    if (isRefusal(read)) return read;
    const { order } = read;
    answer = { verdict: verdictOn(seated, order, confirmed), order, seated };
    return answer.verdict === 'saved' ? { kind: 'order', userId, turn, order } : undefined;
  });
  return isRefusal(after) ? after : { ...answer, after };
}

function verdictOn({ match, player }: Seated, order: Order, confirmed: boolean): OrderAnswer['verdict'] {
  const { rules, view, orders } = match;
  const { seat, armed, controller } = player;
  if (orders[seat] === order && !armed && !controller) return 'repeated';
  if (confirmed || match.isPractice || !rules.isDeadly(view, seat, order)) return 'saved';
  // When every order is deadly there is nothing to warn of.
  const hasChoice = rules.legalOrders(view, seat).some((other) => !rules.isDeadly(view, seat, other));
  return hasChoice ? 'needsConfirming' : 'saved';
}
