import { inPastMatch } from '../src/discord/actions/typed.ts';
import { defineCommand } from '../src/discord/command.ts';
import { suggestPastMatches } from '../src/discord/suggestions.ts';
import { pastMatchOption } from './options.ts';

export default defineCommand({
  name: 'replay',
  options: { match: pastMatchOption },
  run: (visit, { match }) => inPastMatch(visit, 'replay', match),
  suggest: suggestPastMatches,
});
