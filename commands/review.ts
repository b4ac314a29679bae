import { defineCommand } from '../src/discord/command.ts';
import { suggestPastMatches } from '../src/features/play/orders/suggestions.ts';
import { inPastMatch } from '../src/features/play/orders/typed.ts';
import { pastMatchOption } from './options.ts';

export default defineCommand({
  name: 'review',
  where: 'anywhere',
  options: { match: pastMatchOption },
  run: (context, { match }) => inPastMatch(context, 'review', match),
  suggest: suggestPastMatches,
});
