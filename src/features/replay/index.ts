import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { onMatch } from '../../discord/handlers/guards.ts';
import * as buttons from './buttons.ts';
import { customId } from './cards/ids.ts';
import { resultButtons, storyLine } from './cards/result.ts';

export { animateMatch, animateRecord } from './buttons.ts';
export { inPastMatch, suggestPastMatches } from './commands.ts';
export { customId };

export const replay: Feature = {
  buttons: handleButtons(customId, {
    replay: onMatch(buttons.replay),
    step: onMatch(buttons.step),
    jump: onMatch(buttons.jump),
    shareReplay: onMatch(buttons.shareReplay),
    review: onMatch(buttons.review),
    reviewPage: onMatch(buttons.reviewPage),
  }),
  urgencies: Object.fromEntries(Object.keys(customId.schemas).map((name) => [name, 'extra'])),
  resultLines: (store, match, say) => [storyLine(store, match, say)],
  resultButtons,
};
