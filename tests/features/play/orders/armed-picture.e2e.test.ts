import { expect, test } from 'vitest';
import { STAY, watchDuel } from '../../../e2e/faults/watched.ts';
import { openBot } from '../../../e2e/support/bot.ts';

test('arming changes the picture of one’s own board alone, until the order is given', async () => {
  const bot = await openBot();
  const { ann } = bot;
  const { board: shared } = await watchDuel(bot);
  const own = await ann.tap(shared, '☰');
  const armed = await ann.tap(own, '💣');
  expect(armed.pictures[0].data).not.toEqual(own.pictures[0].data);
  expect(shared.now.pictures[0].data).toEqual(shared.pictures[0].data);
  const disarmed = await ann.tap(armed, '💣');
  expect(disarmed.pictures[0].data).toEqual(own.pictures[0].data);
  const ordered = await ann.tap(await ann.tap(disarmed, '💣'), STAY);
  expect(ordered.pictures[0].data).toEqual(own.pictures[0].data);
});
