import type { Outcome } from '../../games/kit/game.ts';
import { at } from '../../lib/at.ts';
import type { Draft } from './draft.ts';
import type { CallOffReason, Match } from './match.ts';
import { hasDeserted, hasTimedOut, isKeptByBot, peopleIn, teamsOf } from './players.ts';
import { NO_CLOCK } from './time-control.ts';

export function finish(draft: Draft, { ranks }: Outcome): void {
  const { match } = draft;
  const bestTeams = new Set(match.players.filter(({ seat }) => ranks[seat] === 1).map(({ team }) => team));
  for (const player of match.players) {
    // Whoever never came has no share in what their bot did.
    if (isKeptByBot(player)) Object.assign(player, { kind: 'bot', userId: null, name: null });
    player.rank = hasDeserted(match, player) ? match.players.length : at(ranks, player.seat);
    if (player.rank > 1) player.verdict = 'lost';
    else player.verdict = bestTeams.size > 1 ? 'drawn' : 'won';
  }
  // A hint forfeits the gain, never the loss.
  if (match.hinted && peopleIn(match).some(({ verdict }) => verdict === 'won')) match.rated = false;
  if (isAbandoned(match)) match.rated = false;
  close(draft, 'finished');
}

/** Ends an open match with no result and no change of rating. */
export function callOff(draft: Draft, reason: CallOffReason): undefined {
  const { match } = draft;
  if (match.endedAt) return;
  for (const player of match.players) player.verdict = 'void';
  match.callOffReason = reason;
  match.rated = false;
  close(draft, 'calledOff');
}

export function unrate({ match, events }: Draft): void {
  if (match.state !== 'finished' || !match.rated) return;
  match.rated = false;
  for (const player of match.players) Object.assign(player, { ratingBefore: null, ratingAfter: null });
  events.push({ kind: 'voided' });
}

/** Whether every side ran out of time together, with nothing between them. That tells nothing of anyone's skill. */
function isAbandoned(match: Match): boolean {
  return teamsOf(match).every((team) =>
    team.some(
      (player) => player.verdict === 'drawn' && hasTimedOut(player) && player.resignedTurn === match.turn,
    ),
  );
}

function close({ match, events, now }: Draft, state: 'finished' | 'calledOff'): void {
  Object.assign(match, NO_CLOCK, { state, endedAt: now });
  for (const player of match.players) player.memory = null;
  events.push({ kind: 'ended' });
}
