import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { showLeaderboard } from './buttons.ts';
import { customId } from './ids.ts';
import { leaderboardsPage } from './settings-page.ts';

export { PERIODS } from './ids.ts';
export { showLeaderboard };

export const leaderboards: Feature = {
  buttons: handleButtons(customId, { standings: showLeaderboard }),
  settingsPages: { leaderboards: leaderboardsPage },
};
