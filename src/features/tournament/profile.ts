import type { ProfileSection } from '../../discord/feature.ts';
import { tournamentTable } from './store.ts';

const TITLES_NAMED = 3;

/** The tournaments that they have won in this server. */
export const titleSection: ProfileSection = ({ store, serverId, userId, mayTellOf, say }) => {
  const won = serverId
    ? tournamentTable(store)
        .idsWonBy(serverId, userId)
        .filter((id) => mayTellOf('tournament', id))
    : [];
  const latest = won.slice(0, TITLES_NAMED).map((id) => `#${id}`);
  if (won.length > latest.length) latest.push('…');
  return [won.length > 0 && say('tournament.titles', { count: won.length, latest: latest.join(', ') })];
};
