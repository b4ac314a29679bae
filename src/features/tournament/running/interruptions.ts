import { PATIENCE } from '../../../match/rules/time-control.ts';
import type { Store } from '../../../match/store.ts';
import type { Pairing, Tournament } from '../rules/tournament.ts';
import { tournamentTable } from '../store/tournaments.ts';

/**
 * How long the players of a match that opens now may have been kept waiting. Nothing, unless an interruption has
 * held up this round or the last.
 */
export function delayOf(
  store: Store,
  tournament: Tournament,
  { round, replays }: Pairing,
): number | undefined {
  const now = Date.now();
  const matches = tournamentTable(store).matchTimesSince(tournament.id, round - 1);
  // One that opened with a call that everyone answered has held up nothing.
  const interrupted = matches.filter(
    (match) =>
      match.calledBackAt !== null &&
      (match.round === round ||
        match.calledBackAt - match.createdAt >= PATIENCE ||
        match.timeToReturn !== null),
  );
  const delays = interrupted.map(({ createdAt, timeToReturn }) => timeToReturn ?? now - createdAt);
  // A match is due within seconds of the last one to open or end. A replay's own is no longer listed.
  const times = matches.map(({ createdAt, endedAt }) => endedAt ?? createdAt);
  const start = round === 1 ? (tournament.announcedStart ?? tournament.startsAt) : null;
  const idle = now - (times.length > 0 ? Math.max(...times) : (start ?? now));
  if (replays === 0 && idle >= PATIENCE) delays.push(idle);
  return delays.length > 0 ? Math.max(...delays) : undefined;
}
