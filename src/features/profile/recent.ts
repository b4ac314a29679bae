import { type Button, button } from '../../discord/cards/card.ts';
import { nameOf } from '../../discord/cards/names.ts';
import { signed } from '../../discord/cards/result.ts';
import { relativeTime } from '../../discord/cards/time.ts';
import { matchNumber } from '../../discord/cards/title.ts';
import type { ProfileSection, ProfileView } from '../../discord/feature.ts';
import type { Match } from '../../match/rules/match.ts';
import { hasDeserted, playerOf } from '../../match/rules/players.ts';
import { customId as replayId } from '../replay/index.ts';

/** As many buttons as fit side by side on a phone. */
const RECENT_MATCHES = 3;

/** Among which those are sought that may be told of. */
const LOOKED_AT = 12;

function recentMatches({ store, ladderId, serverId, userId, mayTellOf }: ProfileView): Match[] {
  const ids = store.history.recentIdsOn(ladderId, serverId, userId, LOOKED_AT);
  return store.matches.findAll(ids.filter((id) => mayTellOf('match', id)).slice(0, RECENT_MATCHES));
}

/** The last matches on this ladder, in any game. */
export const recentSection: ProfileSection = (view) => {
  const lines = recentMatches(view).map((match) => `- ${recentLine(match, view)}`);
  return [lines.length > 0 && view.say('profile.recent'), ...lines];
};

export function replayButtons(view: ProfileView): Button[] {
  return recentMatches(view).map((match) =>
    button(replayId('replay', match), { emoji: '🎬', label: `#${match.id}` }),
  );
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
