import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { forManagers, onMatch } from '../../discord/handlers/guards.ts';
import { customId } from './cards.ts';
import { endMatch, showSettings } from './first-page.ts';
import { settingsPage } from './other-pages.ts';

export { showSettings };

export const settings: Feature = {
  buttons: handleButtons(customId, {
    setting: showSettings,
    endMatch: forManagers(onMatch(endMatch)),
    settingsPage,
  }),
};
