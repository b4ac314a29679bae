import type { Feature } from '../../discord/feature.ts';
import { startJob } from '../../match/jobs/jobs.ts';
import { championRoleTable, takeRolesFrom } from './champion-roles.ts';
import { seasonWinners } from './messages.ts';
import { endSeasons } from './season-ends.ts';
import { openSeason, refreshSeason, rescoring } from './seasons.ts';
import { seasonsPage } from './settings-page.ts';

export { MATCHES_TO_PLACE, seasonKey } from './rules.ts';
export { seasonShown } from './seasons.ts';

export const seasons: Feature = {
  onEnd(store, match) {
    if (!match.rated || !match.endedAt) return;
    openSeason(store, match, match.endedAt);
    refreshSeason(store, match);
  },
  onVoid: (store, { id, shardKey }) => startJob(store, rescoring, String(id), shardKey),
  jobs: [rescoring],
  beforeForget: takeRolesFrom,
  forget: (store, userId) => championRoleTable(store).remove({ userId }),
  chores: [endSeasons],
  messages: { season: seasonWinners },
  settingsPages: { seasons: seasonsPage },
};
