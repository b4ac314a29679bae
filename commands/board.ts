import { typeBoard } from '../src/features/play/orders/typed.ts';
import { defineCommand, flagOption } from '../src/discord/command.ts';

export default defineCommand({
  name: 'board',
  where: 'anywhere',
  options: { text: flagOption },
  run: (context, { text }) => typeBoard(context, text),
});
