import { isShownHere } from '../src/discord/actions/guards.ts';
import { inMatchMeant } from '../src/discord/actions/typed.ts';
import { defineCommand } from '../src/discord/command.ts';

export default defineCommand({
  name: 'resign',
  options: {},
  // A match out of sight may not be the one meant, so it is named first.
  run: (visit) =>
    inMatchMeant(visit, (match) => ({
      name: isShownHere(visit, match) ? 'resign' : 'askResign',
      values: [match.id],
    })),
});
