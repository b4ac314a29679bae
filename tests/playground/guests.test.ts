import { expect, test } from 'vitest';
import { randomStream } from '../../src/games/kit/random.ts';
import { ordersIn } from '../../src/playground/guests/advice.ts';
import { Guest } from '../../src/playground/guests/guest.ts';
import { openBot } from '../e2e/support/bot.ts';

test('a guest prefers a throw at someone to a walk, and finds its keys', () => {
  const description =
    'A (you) is on C5, 2 steps from the hill.\n`left`: B5 is hit next turn.\n`down down`: C7 is safe and is nearer the hill.\n' +
    'Or stand and throw: `throw D4` covers 3 of B’s 7 tiles.';
  expect(ordersIn(description, () => 0)).toEqual([['throw', 'up', 'right'], ['down', 'down'], ['left']]);
});

test('guests start a party, join it, follow what the board suggests, and leave', async () => {
  const { world, general, actions, store } = await openBot();
  const random = randomStream('guests');
  const guests = ['Otter', 'Wren'].map(
    (name) => new Guest(actions, world.addUser(name, { isGuest: true }), general, () => random.fraction()),
  );
  await guests[0].host();
  for (const guest of guests) {
    await guest.join();
    const wish = await guest.choose();
    expect(wish).not.toEqual([]);
    await guest.move(wish);
    expect(guest.hasToMove).toBe(false);
  }
  const { players, orders } = store.matches.get(1);
  const [otter, wren] = players.filter(({ userId }) => userId).map(({ seat }) => seat);
  expect([orders[otter], orders[wren]]).toEqual([expect.any(String), expect.any(String)]);

  await guests[0].leave();
  const { playing } = store.matches.get(1).status;
  expect([playing[otter], playing[wren]]).toEqual([false, true]);
});
