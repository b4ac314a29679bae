import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { onMatch } from '../../discord/guards.ts';
import { cancelListedId } from '../queue/index.ts';
import { cancelListed, leaveListed, listMatches } from './buttons.ts';
import { customId } from './ids.ts';

export { listMatches };

export const matches: Feature = {
  buttons: {
    ...handleButtons(customId, {
      matches: (context, page) => listMatches(context, page),
      leaveListed: onMatch(leaveListed),
    }),
    ...handleButtons(cancelListedId, { cancelListed }),
  },
};
