import { defineCommand, flagOption } from '../src/discord/command.ts';
import { typeBoard } from '../src/features/play/orders/typed.ts';

export default defineCommand({
  name: 'board',
  where: 'anywhere',
  options: { text: flagOption },
  run: (context, { text }) => typeBoard(context, text),
});
