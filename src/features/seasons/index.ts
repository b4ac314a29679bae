import type { Feature } from '../../discord/feature.ts';
import { endSeasons, takeRolesFrom } from './season-ends.ts';
import { openSeason, refreshSeason } from './seasons.ts';
import { seasonsPage } from './settings-page.ts';
import { championRoleTable } from './store/champion-roles.ts';
import { seasonWinners } from './winners-message.ts';

export { MATCHES_TO_PLACE, seasonKey } from './rules.ts';
export { seasonShown } from './seasons.ts';

export const seasons: Feature = {
  onEnd(store, match) {
    if (!match.rated || !match.endedAt) return;
    openSeason(store, match, match.endedAt);
    refreshSeason(store, match);
  },
  onVoid: refreshSeason,
  beforeForget: takeRolesFrom,
  forget: (store, userId) => championRoleTable(store).forget(userId),
  chores: [endSeasons],
  messages: { season: seasonWinners },
  settingsPages: { seasons: seasonsPage },
};
