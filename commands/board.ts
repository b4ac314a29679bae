import { defineCommand, flagOption } from '../src/discord/command.ts';
import { boardCommand } from '../src/features/play/index.ts';

export default defineCommand({
  name: 'board',
  where: 'anywhere',
  options: { text: flagOption },
  run: (context, { text }) => boardCommand(context, text),
});
