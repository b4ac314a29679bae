import { inMatchMeant } from '../src/discord/actions/typed.ts';
import { defineCommand, flagOption } from '../src/discord/command.ts';

export default defineCommand({
  name: 'board',
  options: { text: flagOption },
  run: (visit, { text }) =>
    inMatchMeant(visit, ({ id }) => ({ name: text ? 'words' : 'board', values: [id] })),
});
