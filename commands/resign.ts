import { inMatchMeant } from '../src/discord/actions/typed.ts';
import { defineCommand } from '../src/discord/command.ts';

export default defineCommand({
  name: 'resign',
  options: {},
  run: (visit) => inMatchMeant(visit, ({ id }) => ({ name: 'resign', values: [id] })),
});
