import { setImmediate } from 'node:timers/promises';
import { isStoreUnavailable } from '../db/faults.ts';
import { isRefusal } from '../text/refusal.ts';
import { botsToAsk, controllerOf, orderFrom, questionFor, type Think } from './rules/bots.ts';
import type { BotOrder } from './rules/inputs.ts';
import type { Match, Player } from './rules/match.ts';
import type { Store } from './store.ts';
import { submit } from './submit.ts';

export interface BotHooks {
  readonly think: Think;
  onError(error: unknown, matchId: number): void;
}

/** Gets the orders that no tap brings with it: Expert's, and those of bots on their own. A restart loses nothing. */
export class BotRunner {
  private readonly thinking = new Map<number, Promise<void>>();
  private isStopped = false;

  constructor(
    private readonly store: Store,
    private readonly hooks: BotHooks,
  ) {}

  /** Settles once the bots' orders for the match's present turn are in. It never rejects. */
  wake(matchId: number): Promise<void> {
    const running = this.thinking.get(matchId) ?? this.run(matchId);
    this.thinking.set(matchId, running);
    return running;
  }

  stop(): void {
    this.isStopped = true;
  }

  private async run(matchId: number): Promise<void> {
    let hasMoreToDo = false;
    try {
      // Lets the tap that woke us be answered first, and others' taps in between the turns of a long finish.
      await setImmediate();
      hasMoreToDo = !this.isStopped && (await this.giveOrders(matchId));
    } catch (error) {
      if (isStoreUnavailable(error)) this.hooks.onError(error, matchId);
      else this.store.changes.emit('matchBroken', matchId, error);
    }
    this.thinking.delete(matchId);
    if (hasMoreToDo) void this.wake(matchId);
  }

  /** Returns whether the match wants more of its bots. */
  private async giveOrders(matchId: number): Promise<boolean> {
    const { store } = this;
    const match = store.matches.find(matchId);
    const bots = match ? botsToAsk(match) : [];
    if (!match || bots.length === 0) return false;
    const orders = await Promise.all(bots.map((bot) => this.orderOf(match, bot)));
    if (this.isStopped) return false;
    const input = { kind: 'botOrders', turn: match.turn, orders } as const;
    const after = await store.sharedUnsyncedTransaction(() => submit(store, matchId, input));
    return !isRefusal(after) && botsToAsk(after).length > 0;
  }

  private async orderOf(match: Match, bot: Player): Promise<BotOrder> {
    const { seat } = bot;
    const controller = controllerOf(match, bot);
    if (controller !== 'expert') return orderFrom(controller, match, seat);
    try {
      return { seat, order: await this.hooks.think(questionFor(match, seat, controller)) };
    } catch (error) {
      if (!this.isStopped) this.hooks.onError(error, match.id);
      return { ...orderFrom('hard', match, seat), isStandIn: true };
    }
  }
}
