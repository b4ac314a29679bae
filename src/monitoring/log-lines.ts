// The log's lines for an ordinary day.
import { type Client, Events } from 'discord.js';
import type { Log } from '../config/log.ts';
import { SECOND } from '../lib/durations.ts';
import type { Milestone } from '../match/changes.ts';
import type { Match } from '../match/rules/match.ts';
import type { Store } from '../match/store.ts';

/** One line for each match that is opened, paused or ended. It names no person and no server. */
export function logMatches(store: Store, log: Log, signal: AbortSignal): void {
  store.changes.on('milestone', (matchId, milestone) => {
    if (!log.isLevelEnabled('info')) return;
    // The transaction may yet fail, so the line waits for it, and says what the database then does.
    setImmediate(() => {
      try {
        const match = signal.aborted ? undefined : store.matches.find(matchId);
        if (match) logMilestone(log, match, milestone);
      } catch (err) {
        log.warn({ err, matchId }, 'A match could not be read for the log');
      }
    });
  });
}

function logMilestone(log: Log, match: Match, milestone: Milestone): void {
  const { id: matchId, game, pace, origin, state, turn, callOffReason } = match;
  if (milestone === 'opened') log.info({ matchId, game, pace, origin }, 'Match opened');
  else if (milestone === 'paused') match.deadlineKind === 'pause' && log.info({ matchId }, 'Match paused');
  else if (state === 'finished') log.info({ matchId, game, turns: turn - 1 }, 'Match finished');
  else if (state === 'calledOff') log.info({ matchId, reason: callOffReason }, 'Match called off');
}

/** Calls back when a shard's connection comes or goes, and not for each try in between. */
export function onConnection(client: Client, tell: (shard: number, isConnected: boolean) => void): void {
  const connected = new Set<number>();
  function arrive(shard: number): void {
    if (!connected.has(shard)) tell(shard, true);
    connected.add(shard);
  }
  const leave = (shard: number) => connected.delete(shard) && tell(shard, false);
  client
    .on(Events.ShardReady, arrive)
    .on(Events.ShardResume, arrive)
    .on(Events.ShardReconnecting, leave)
    .on(Events.ShardDisconnect, (_, shard) => leave(shard));
}

export function logConnections(client: Client, log: Log, signal: AbortSignal): void {
  const lostAt = new Map<number, number>();
  onConnection(client, (shard, isConnected) => {
    const since = lostAt.get(shard);
    if (signal.aborted) return;
    if (!isConnected) {
      lostAt.set(shard, performance.now());
      log.warn({ shard }, 'Connection to Discord lost');
    } else if (since !== undefined) {
      const seconds = Math.round((performance.now() - since) / SECOND);
      log.info({ shard, seconds }, 'Connection to Discord regained');
    }
  });
}
