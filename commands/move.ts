import { defineCommand, textOption } from '../src/discord/command.ts';
import { GLOSS, suggestOrders } from '../src/features/play/orders/suggestions.ts';
import { typeOrder } from '../src/features/play/orders/typed.ts';

export default defineCommand({
  name: 'move',
  where: 'anywhere',
  options: { order: textOption(100, 'required') },
  run: (context, { order }) => typeOrder(context, order.split(GLOSS)[0] ?? ''),
  suggest: suggestOrders,
});
