import { defineCommand } from '../src/discord/command.ts';
import { inMatchMeant } from '../src/features/play/orders/typed.ts';

export default defineCommand({
  name: 'hint',
  where: 'anywhere',
  options: {},
  run: (context) => inMatchMeant(context, ({ id }) => ({ name: 'hint', values: [id] })),
});
