import { expect, test } from 'vitest';
import { padOf } from '../../src/features/play/cards/pad.ts';
import { GAME_IDS } from '../../src/games/kit/game.ts';
import { randomStream } from '../../src/games/kit/random.ts';
import { findGame } from '../../src/games/list.ts';

// A phone 320 px wide has room for four buttons of one sign each.
test.each(GAME_IDS)('the pad of %s fits a small phone', (id) => {
  const game = findGame(id);
  const view = game.view(game.setUp('seed', [0, 1]));
  const rows = padOf({ id: 1, turn: 1, game: id, rules: game, view }, { seat: 0 });
  expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(4);
  expect(rows.flat().filter(({ label }) => label)).toMatchObject([{ label: '☰' }]);
});

const orderKeys = (pad) => pad.flat().filter(({ kind }) => kind === 'order');

test.each(GAME_IDS)(
  'a key of %s gives the order that its id would if typed, also from a shared pad',
  (id) => {
    const game = findGame(id);
    const random = randomStream(id, 'keys');
    let position = game.setUp('keys', [0, 1]);
    for (let turn = 0; turn < 4 && !game.status(position).outcome; turn++) {
      const view = game.view(position);
      const shared = orderKeys(game.pad(view));
      expect(shared.filter(({ order }) => order)).toEqual([]);
      for (const armed of [
        undefined,
        ...game
          .pad(view)
          .flat()
          .flatMap(({ action }) => action ?? []),
      ]) {
        for (const [place, key] of orderKeys(game.pad(view, 0, armed)).entries()) {
          const typed = game.readOrder(view, 0, key.input);
          expect([key.order, key.look === 'blocked']).toEqual([typed.order, 'refusal' in typed]);
          expect(game.readKey(view, 0, key.input)).toEqual(typed);
          expect(game.readKey(view, 0, shared[place].input, armed)).toEqual(typed);
        }
      }
      const orders = [0, 1].map((seat) => game.chooseOrder('normal', view, seat, random));
      position = game.step(position, orders, 'keys').position;
    }
  },
);
