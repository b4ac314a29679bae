import { hasDeserted, playerOf } from '../../match/players.ts';
import type { Match } from '../../store/records.ts';
import { type Button, button } from '../cards/card.ts';
import { nameOf } from '../cards/names.ts';
import { signed } from '../cards/result.ts';
import { relativeTime } from '../cards/time.ts';
import { matchNumber } from '../cards/title.ts';
import { actionId } from '../interactions/action-ids.ts';
import type { ProfileSection, ProfileView } from './section.ts';

/** As many buttons as fit side by side on a phone. */
const RECENT_MATCHES = 3;

/** Among which those are sought that may be told of. */
const LOOKED_AT = 12;

const recentIds = ({ store, ladderId, serverId, userId, mayTellOf }: ProfileView) =>
  store.history
    .recentIdsOn(ladderId, serverId, userId, LOOKED_AT)
    .filter((id) => mayTellOf('match', id))
    .slice(0, RECENT_MATCHES);

/** The last matches on this ladder, in any game. */
export const recentSection: ProfileSection = (view) => {
  const lines = recentIds(view).map((id) => `- ${recentLine(view.store.matches.get(id), view)}`);
  return [lines.length > 0 && view.say('profile.recent'), ...lines];
};

export function replayButtons(view: ProfileView): Button[] {
  return recentIds(view).map((id) => button(actionId('replay', id), { emoji: '🎬', label: `#${id}` }));
}

function recentLine(match: Match, { userId, say }: ProfileView): string {
  const player = playerOf(match, userId);
  const { team, rank, verdict, ratingBefore, ratingAfter } = player ?? {};
  // Of several rivals, only those who did better were lost to.
  const rivals = match.players.filter(
    (other) =>
      other.team !== team &&
      (verdict === 'won' || (verdict === 'lost' ? (other.rank ?? 0) < (rank ?? 0) : other.rank === rank)),
  );
  const isRated = typeof ratingBefore === 'number' && typeof ratingAfter === 'number';
  return say(player && hasDeserted(match, player) ? 'profile.deserted' : 'profile.match', {
    title: matchNumber(match, say),
    verdict: verdict ?? 'drawn',
    rivals: [...new Set(rivals.map((rival) => nameOf(match, rival, say)))],
    change: isRated ? signed(ratingAfter - ratingBefore) : say('board.unrated'),
    when: relativeTime(match.endedAt ?? 0),
  });
}
