import { setImmediate } from 'node:timers/promises';
import { isStoreUnavailable } from '../../db/faults.ts';
import { isRefusal } from '../../text/refusal.ts';
import {
  type BotQuestion,
  botsToAsk,
  controllerOf,
  orderFrom,
  questionFor,
  seedFor,
  type Think,
} from '../rules/bots.ts';
import type { BotOrder, BotReply } from '../rules/inputs.ts';
import { type FeatureController, isFeatures, type Match, type Player } from '../rules/match.ts';
import { duePlayers } from '../rules/players.ts';
import type { Store } from '../store.ts';
import { submit } from '../submit.ts';

export interface BotAnswer {
  readonly reply: BotReply;
  /** Run in the transaction that stores the reply. */
  keep?(): void;
}

export interface BotHooks {
  readonly think: Think;
  /** Nothing, if no feature answers for that bot. */
  ask?(question: BotQuestion): Promise<BotAnswer> | undefined;
  /** Aborted when features begin to stop. What they fail at then is asked again after the restart. */
  readonly signal?: AbortSignal;
  onError(error: unknown, matchId: number): void;
}

/** Gets the orders that no tap brings with it: slow bots', and those of bots on their own. A restart loses nothing. */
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
    const [first] = bots;
    if (first && isFeatures(first.controller)) return this.askFeature(match, first, first.controller);
    const levels = bots.filter(({ controller }) => !isFeatures(controller));
    const orders = await Promise.all(levels.map((bot) => this.orderOf(match, bot)));
    if (this.isStopped) return false;
    const input = { kind: 'botOrders', turn: match.turn, orders } as const;
    const after = await store.sharedUnsyncedTransaction(() => submit(store, matchId, input));
    return !isRefusal(after) && botsToAsk(after).length > 0;
  }

  private async askFeature(
    match: Match,
    { seat, memory }: Player,
    controller: FeatureController,
  ): Promise<boolean> {
    const { store, hooks } = this;
    const { id: matchId, rules: game, view, turn } = match;
    const played = store.orders.since(matchId, turn - 1).filter((each) => each.turn < turn);
    const lastOrders =
      turn === 1
        ? []
        : match.players.map((player) => played.find((each) => each.seat === player.seat)?.order);
    let answer: BotAnswer;
    try {
      const seed = seedFor(match, seat);
      answer = (await hooks.ask?.({
        controller,
        matchId,
        turn,
        game,
        view,
        seat,
        seed,
        memory,
        lastOrders,
      })) ?? { reply: 'gone' };
    } catch (error) {
      if (hooks.signal?.aborted) return false;
      if (isStoreUnavailable(error)) throw error;
      hooks.onError(error, matchId);
      answer = { reply: 'fault' };
    }
    if (this.isStopped) return false;
    const after = await store.sharedUnsyncedTransaction(() =>
      submit(store, matchId, (now) => {
        if (now.turn !== turn || !duePlayers(now).some((each) => each.seat === seat)) return undefined;
        // One that was erased while it thought must leave nothing behind.
        if (now.players[seat]?.controller !== controller)
          return { kind: 'botReply', turn, seat, reply: 'gone' };
        answer.keep?.();
        return { kind: 'botReply', turn, seat, reply: answer.reply };
      }),
    );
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
