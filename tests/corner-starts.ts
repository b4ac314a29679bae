import { onTestFinished } from 'vitest';
import { corners } from '../src/games/bomber/board/grid.ts';
import { findGame } from '../src/games/list.ts';

/** Until the test ends, Bomber and Bubbles start in the corners. A match's seed is secret, so no test can choose it. */
export function startInCorners() {
  for (const id of ['bomber', 'bubbles'] as const) {
    const game = findGame(id);
    const { setUp } = game;
    game.setUp = (seed, teams) => {
      const start = setUp(seed, teams);
      const tiles = corners(start.grid);
      return { ...start, players: start.players.map((player) => ({ ...player, tile: tiles[player.seat] })) };
    };
    onTestFinished(() => {
      game.setUp = setUp;
    });
  }
}
