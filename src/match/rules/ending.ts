import { at } from '../../lib/at.ts';
import type { Outcome } from '../../games/game.ts';
import { rateMatch } from '../../features/ratings/rate-match.ts';
import { unrateMatch } from '../../features/ratings/unrate-match.ts';
import { type CallOffReason, type Match, teamsOf } from './match.ts';
import type { Store } from '../store.ts';
import { showEnd, showResultChange } from '../boards.ts';
import { hasDeserted, hasTimedOut, peopleIn } from './players.ts';
import { NO_CLOCK } from './time-control.ts';

/** Records the outcome and the ratings. Needs the transaction that played the last turn. */
export function finish(store: Store, match: Match, { ranks }: Outcome): void {
  const bestTeams = new Set(match.players.filter(({ seat }) => ranks[seat] === 1).map(({ team }) => team));
  for (const player of match.players) {
    player.rank = hasDeserted(match, player) ? match.players.length : at(ranks, player.seat);
    if (player.rank > 1) player.verdict = 'lost';
    else player.verdict = bestTeams.size > 1 ? 'drawn' : 'won';
  }
  match.state = 'finished';
  // A hint forfeits the gain, never the loss.
  if (match.hinted && peopleIn(match).some(({ verdict }) => verdict === 'won')) match.rated = false;
  if (isAbandoned(match)) match.rated = false;
  const endedAt = Date.now();
  if (match.rated) rateMatch(store, { ...match, endedAt });
  close(store, match, endedAt);
  store.finishes.add(match.id);
}

/** Whether every side ran out of time together, with nothing between them. That tells nothing of anyone's skill. */
function isAbandoned(match: Match): boolean {
  return teamsOf(match).every((team) =>
    team.some(
      (player) => player.verdict === 'drawn' && hasTimedOut(player) && player.resignedTurn === match.turn,
    ),
  );
}

/** Makes a finished match unrated, and takes back what it did to ratings and leaderboards. Its replay stays. */
export function voidMatch(store: Store, matchId: number): void {
  store.transaction(() => {
    const match = store.matches.get(matchId);
    unrateMatch(store, match);
    store.matches.save({ ...match, rated: false });
    store.badges.revokeFor(matchId);
    showResultChange(store, matchId);
  });
}

/** Ends an open match with no result and no change of rating. Needs a transaction. */
export function callOff(store: Store, match: Match, reason: CallOffReason): void {
  for (const player of match.players) player.verdict = 'void';
  match.state = 'calledOff';
  match.callOffReason = reason;
  match.rated = false;
  close(store, match);
}

function close(store: Store, match: Match, endedAt = Date.now()): void {
  match.endedAt = endedAt;
  Object.assign(match, NO_CLOCK);
  match.awaitsBots = false;
  store.matches.save(match);
  showEnd(store, match.id);
  store.changes.emit('milestone', match.id, 'ended');
}
