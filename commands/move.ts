import { defineCommand, textOption } from '../src/discord/command.ts';
import { moveCommand, suggestOrders } from '../src/features/play/index.ts';

export default defineCommand({
  name: 'move',
  where: 'anywhere',
  options: { order: textOption(100, 'required') },
  run: (context, { order }) => moveCommand(context, order),
  suggest: suggestOrders,
});
