// rules-1.json.gz is what release 0.1.0 made of seeded matches. It is never made again.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { findGame } from '../../src/games/list.ts';

const { matches } = JSON.parse(
  gunzipSync(readFileSync(new URL('rules-1.json.gz', import.meta.url))).toString(),
);

function playTurn(game, before, orders, seed) {
  const view = game.view(before);
  const legal = game.status(view).playing.map((plays, seat) => (plays ? game.legalOrders(view, seat) : []));
  const given = orders.map((order) => order ?? undefined);
  const { position, events } = game.step(before, given, seed);
  return { position, legal, events };
}

test.each(matches)(
  'version 1 plays the match $seed as it did',
  ({ game: id, seed, teams, start, entries }) => {
    const game = findGame(id, 1);
    let position = game.setUp(seed, teams);
    expect(game.print(position)).toBe(start);

    for (const { orders, resigning, words: _, ...recorded } of entries) {
      const next = resigning
        ? { position: resigning.reduce((before, seat) => game.resign(before, seat), position) }
        : playTurn(game, position, orders, seed);
      const status = game.status(next.position);
      const found = {
        ...next,
        status,
        position: game.print(next.position),
        view: game.print(game.view(next.position)),
      };
      // Events and statuses may gain fields, but no list may change its length.
      expect(JSON.parse(JSON.stringify(found))).toMatchObject(recorded);
      expect(status.outcome?.reason).toBe(recorded.status.outcome?.reason);
      // As the host does, go on from the stored text.
      position = game.parse(recorded.position);
    }
  },
);
