import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Game, Level, Outcome } from '../games/kit/game.ts';
import { deriveSeed, type Seed } from '../games/kit/random.ts';
import { playOut, type Situation } from '../games/play-out.ts';
import { at } from '../lib/at.ts';
import type { MatchRecord } from '../match/record.ts';
import { answer, type Think } from '../match/rules/bots.ts';
import type { Fault } from './protocol.ts';
import type { Priority, Sandbox } from './sandbox.ts';
import { type BotReply, sitBot } from './seat.ts';

export type Contestant = { readonly source: string } | { readonly level: Level };

export interface BotMatch {
  readonly game: Game;
  readonly seed: Seed;
  readonly seats: readonly Contestant[];
  readonly sandbox: Sandbox;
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
  const { game, seed, seats, sandbox, priority = 'background', signal } = match;
  const teams = [...seats.keys()];
  const players = seats.map((each) =>
    'source' in each ? sitBot(sandbox, each.source, seed, priority) : sitLevel(each.level, seed, match.think),
  );
  const reports = seats.map((): SeatReport => ({ logs: [], faults: [] }));
  const resignedTurns = seats.map((): number | null => null);

  const { start, turns, end } = await playOut(game, seed, teams, async (situation) => {
    const { seat, turn } = situation;
    await letOthersRun();
    signal?.throwIfAborted();
    const reply = await at(players, seat)(situation);
    if (reply.log) at(reports, seat).logs.push({ turn, text: reply.log });
    if (reply.fault) at(reports, seat).faults.push({ turn, ...reply.fault });
    if (!reply.order) resignedTurns[seat] = turn;
    return reply;
  });

  const orders = turns.map((turn) => turn.orders).filter((given) => given.length > 0);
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
  return { record, outcome: end, seats: reports };
}

function sitLevel(level: Level, matchSeed: Seed, think: Think = async (question) => answer(question)) {
  return async ({ game, view, seat, turn }: Situation): Promise<BotReply> => {
    const order = await think({
      game: game.id,
      rulesVersion: game.rulesVersion,
      level,
      view: game.print(view),
      seat,
      seed: deriveSeed(matchSeed, 'bot', seat, turn),
      // Together these matches take one share of the thinking, and wait with the hints, behind people's matches.
      askerId: '',
      isHint: true,
    });
    return { order, log: '' };
  };
}
