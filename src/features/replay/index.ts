import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { jump, review, reviewPage, shareReplay, showReplay, step } from './buttons.ts';
import { customId } from './cards/ids.ts';
import { resultButtons, storyLine } from './cards/result.ts';

export { animateMatch, animateRecord } from './buttons.ts';
export { inPastMatch, suggestPastMatches } from './commands.ts';
export { customId };

export const replay: Feature = {
  buttons: handleButtons(customId, { replay: showReplay, step, jump, shareReplay, review, reviewPage }),
  urgencies: Object.fromEntries(Object.keys(customId.schemas).map((name) => [name, 'extra'])),
  resultLines: (store, match, say) => [storyLine(store, match, say)],
  resultButtons,
};
