import { setImmediate } from 'node:timers/promises';
import { MINUTE } from '../lib/durations.ts';
import type { Level, Order, Seat } from '../games/game.ts';
import { isStoreUnavailable } from '../db/faults.ts';
import type { Store } from './store.ts';
import { showChange } from './boards.ts';
import { duePlayers, type LoadedMatch, loadMatch } from './loaded-match.ts';
import { peopleIn } from './rules/players.ts';
import { questionFor, type Think } from './rules/bots.ts';
import { advance } from './rules/turn.ts';

export interface BotHooks {
  readonly think: Think;
  onError(error: unknown, matchId: number): void;
}

interface BotOrder {
  readonly seat: Seat;
  readonly order: Order;
  /** Whether Hard gave it, because Expert's worker kept failing. */
  readonly isStandIn?: boolean;
}

/** Once no person's result can change, the rest is not worth the thinking that other matches need. */
function levelNow({ match, status }: LoadedMatch): Level {
  const teamsLeft = match.players.filter(({ seat }) => status.playing[seat]).map(({ team }) => team);
  const matters = peopleIn(match).some(({ team, resignedTurn }) => !resignedTurn && teamsLeft.includes(team));
  return matters || match.level === 'easy' ? match.level : 'normal';
}

/** Has the bots give whatever orders a match is missing from them. It keeps nothing that a restart would lose. */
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
      this.hooks.onError(error, matchId);
      // A bug would fail again at every wake, so the match rests for a minute.
      if (!isStoreUnavailable(error))
        return void setTimeout(() => this.thinking.delete(matchId), MINUTE).unref();
    }
    this.thinking.delete(matchId);
    if (hasMoreToDo) void this.wake(matchId);
  }

  /** Returns whether the match wants more of its bots. */
  private async giveOrders(matchId: number): Promise<boolean> {
    const match = this.store.matches.find(matchId);
    if (!match?.awaitsBots) return false;
    const loaded = loadMatch(this.store, match);
    const bots = duePlayers(loaded).filter(({ kind }) => kind === 'bot');
    const orders = await Promise.all(bots.map(({ seat }) => this.orderOf(loaded, seat)));
    if (this.isStopped) return false;

    const after = await this.store.sharedUnsyncedTransaction(() => this.submit(loaded, orders));
    return after?.awaitsBots ?? false;
  }

  private async orderOf(loaded: LoadedMatch, seat: Seat): Promise<BotOrder> {
    const ask = (level: Level) => this.hooks.think(questionFor(loaded, seat, level));
    const level = levelNow(loaded);
    try {
      return { seat, order: await ask(level) };
    } catch (error) {
      if (level !== 'expert') throw error;
      if (!this.isStopped) this.hooks.onError(error, loaded.match.id);
      return { seat, order: await ask('hard'), isStandIn: true };
    }
  }

  private submit(asked: LoadedMatch, orders: readonly BotOrder[]) {
    const match = this.store.matches.find(asked.match.id);
    // A resignation while they thought changes the board, and they must look again.
    if (match?.state === 'running' && match.position === asked.match.position) {
      for (const { seat, order } of orders) this.store.orders.put(match, seat, order, 'bot');
      if (orders.some(({ isStandIn }) => isStandIn)) {
        Object.assign(match, { hadStandIn: true, rated: false });
        showChange(this.store, match.id, 'words');
      }
      advance(this.store, match);
    }
    return match;
  }
}
