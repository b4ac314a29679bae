import { inMatchMeant } from '../src/discord/actions/typed.ts';
import { defineCommand } from '../src/discord/command.ts';

export default defineCommand({
  name: 'hint',
  options: {},
  run: (visit) => inMatchMeant(visit, ({ id }) => ({ name: 'hint', values: [id] })),
});
