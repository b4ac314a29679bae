import { inMatchMeant } from '../src/features/play/orders/typed.ts';
import { defineCommand } from '../src/discord/command.ts';

export default defineCommand({
  name: 'hint',
  where: 'anywhere',
  options: {},
  run: (context) => inMatchMeant(context, ({ id }) => ({ name: 'hint', values: [id] })),
});
