import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Game, Level, Order, Outcome, Seat } from '../games/kit/game.ts';
import { deriveSeed, type Seed } from '../games/kit/random.ts';
import { at } from '../lib/at.ts';
import type { MatchRecord } from '../match/record.ts';
import { answer, type Think } from '../match/rules/bots.ts';
import type { Fault } from './protocol.ts';
import { type Priority, type Sandbox, startSandbox } from './sandbox.ts';
import { type BotReply, type Situation, sitBot } from './seat.ts';

export type Contestant = { readonly source: string } | { readonly level: Level };

export interface BotMatch {
  readonly game: Game;
  readonly seed: Seed;
  readonly seats: readonly Contestant[];
  /** Everyone for themselves, unless given. */
  readonly teams?: readonly number[];
  /** With none, one is started for this match. */
  readonly sandbox?: Sandbox;
  /** `background` unless given. */
  readonly priority?: Priority;
  /** Where levels think. On this thread unless given, which Expert would hold up. */
  readonly think?: Think;
  /** Ends the match early, by rejecting. */
  readonly signal?: AbortSignal;
}

export interface SeatReport {
  /** Only of the turns on which it wrote something. */
  readonly logs: { turn: number; text: string }[];
  readonly faults: (Fault & { turn: number })[];
}

export interface PlayedBotMatch {
  readonly record: MatchRecord;
  readonly outcome: Outcome;
  readonly seats: readonly SeatReport[];
}

/** Plays a whole match between players' bots and levels. The same arguments play the same match. */
export async function playMatch(match: BotMatch): Promise<PlayedBotMatch> {
  const sandbox = match.sandbox ?? startSandbox();
  try {
    return await playIn(sandbox, match);
  } finally {
    if (!match.sandbox) sandbox.stop();
  }
}

async function playIn(sandbox: Sandbox, match: BotMatch): Promise<PlayedBotMatch> {
  const { game, seed, seats, teams = [...seats.keys()], priority = 'background', signal } = match;
  const players = seats.map((each) =>
    'source' in each ? sitBot(sandbox, each.source, seed, priority) : sitLevel(each.level, seed, match.think),
  );
  const reports = seats.map((): SeatReport => ({ logs: [], faults: [] }));
  const resignedTurns = seats.map((): number | null => null);
  const orders: (Order | undefined)[][] = [];
  const start = game.setUp(seed, teams);

  for (let position = start; ; ) {
    const { turn, playing, outcome } = game.status(position);
    if (outcome) {
      const record: MatchRecord = {
        game: game.id,
        rulesVersion: game.rulesVersion,
        seed,
        startPosition: game.print(start),
        teams,
        resignedTurns,
        timedOut: [],
        orders,
        sources: orders.map((given) => given.map((order) => (order === undefined ? undefined : 'bot'))),
      };
      return { record, outcome, seats: reports };
    }

    const shared = { game, view: game.view(position), lastOrders: orders.at(-1) ?? [] };
    const replies = new Map<Seat, BotReply>();
    for (const [seat, ask] of players.entries()) {
      if (!playing[seat]) continue;
      await letOthersRun();
      signal?.throwIfAborted();
      const reply = await ask({ ...shared, seat });
      replies.set(seat, reply);
      if (reply.log) at(reports, seat).logs.push({ turn, text: reply.log });
      if (reply.fault) at(reports, seat).faults.push({ turn, ...reply.fault });
    }

    for (const [seat, { hasLost }] of replies) {
      if (!hasLost) continue;
      position = game.resign(position, seat);
      resignedTurns[seat] = turn;
      replies.delete(seat);
    }
    if (game.status(position).outcome) continue;

    const view = game.view(position);
    const given = seats.map((_, seat) => {
      const order = replies.get(seat)?.order;
      // A resignation can make another's order illegal.
      const isStale = order && resignedTurns.includes(turn) && !game.legalOrders(view, seat).includes(order);
      return isStale ? game.safeOrder(view, seat) : order;
    });
    orders.push(given);
    position = game.step(position, given, seed).position;
  }
}

function sitLevel(level: Level, matchSeed: Seed, think: Think = async (question) => answer(question)) {
  return async ({ game, view, seat }: Situation): Promise<BotReply> => {
    const order = await think({
      game: game.id,
      rulesVersion: game.rulesVersion,
      level,
      view: game.print(view),
      seat,
      seed: deriveSeed(matchSeed, 'bot', seat, game.status(view).turn),
      // Together these matches take one share of the thinking, and wait with the hints, behind people's matches.
      askerId: '',
      isHint: true,
    });
    return { order, log: '', hasLost: false };
  };
}
