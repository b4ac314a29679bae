import { defineCommand } from '../src/discord/command.ts';
import { inPastMatch, suggestPastMatches } from '../src/features/replay/index.ts';
import { pastMatchOption } from './options.ts';

export default defineCommand({
  name: 'review',
  where: 'anywhere',
  options: { match: pastMatchOption },
  run: (context, { match }) => inPastMatch(context, 'review', match),
  suggest: suggestPastMatches,
});
