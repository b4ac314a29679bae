import { randomBytes } from 'node:crypto';
import { perBot, type Services } from '../../discord/services.ts';
import type { GameId, Level, Outcome, Seat } from '../../games/kit/game.ts';
import { findGame } from '../../games/list.ts';
import { at } from '../../lib/at.ts';
import type { Store } from '../../match/store.ts';
import { type PlayedBotMatch, playMatch, startSandbox } from '../../sandbox/index.ts';
import type { OwnBot } from './store/bots.ts';
import { botTable } from './store/bots.ts';

/** In characters. The end of a longer one is kept, since that is where a match is lost. */
const LONGEST_LOG = 16_000;

export const sandboxOf = perBot(({ signal }) => {
  const sandbox = startSandbox();
  signal.addEventListener('abort', () => sandbox.stop());
  return sandbox;
});

/** A whole match between two bots, behind any turn that a person waits on. It rejects if the bot stops. */
export function playDuel(
  services: Services,
  game: GameId,
  contestants: readonly (Level | { source: string })[],
  signal = services.signal,
): Promise<PlayedBotMatch> {
  return playMatch({
    game: findGame(game),
    seed: randomBytes(16).toString('hex'),
    seats: contestants.map((each) => (typeof each === 'string' ? { level: each } : { source: each.source })),
    sandbox: sandboxOf(services),
    think: services.think,
    signal,
  });
}

/** 1, 0.5 or 0. */
export function scoreIn({ ranks }: Outcome, seat: Seat): number {
  return (Math.sign(at(ranks, 1 - seat) - at(ranks, seat)) + 1) / 2;
}

export const logOf = ({ seats }: PlayedBotMatch, seat: Seat) => withReport('', at(seats, seat));

/** Gives each bot its log of a duel, for its owner to read. */
export function keepLogs(store: Store, sides: readonly (OwnBot | Level)[], played: PlayedBotMatch): void {
  for (const [seat, side] of sides.entries())
    if (typeof side !== 'string') botTable(store).update(side, { log: logOf(played, seat) });
}

/** Adds to a log what a seat wrote and what went wrong, each after its turn's number. */
export function withReport(log: string, { logs, faults }: PlayedBotMatch['seats'][number]): string {
  const failures = faults.map(({ turn, message, line }) => ({
    turn,
    text: `❌ ${line ? `line ${line}: ` : ''}${message}`,
  }));
  const lines = [...logs, ...failures]
    .sort((a, b) => a.turn - b.turn)
    .map(({ turn, text }) => `[${turn}] ${text.trimEnd()}`);
  return (log ? [log, ...lines] : lines).join('\n').slice(-LONGEST_LOG);
}
