import type { GameId, Level } from '../games/game.ts';
import { findGame } from '../games/list.ts';
import { randomStream, type Seed } from '../games/random.ts';

/**
 * Plays two bots' match out at once, and gives the winner's seat, if any. As in any match that only bots are left in,
 * they think no harder than Normal.
 */
export function playBotsDuel(gameId: GameId, level: Level, seed: Seed): number | undefined {
  const game = findGame(gameId);
  const quickLevel = level === 'easy' ? level : 'normal';
  let position = game.setUp(seed, [0, 1]);
  for (;;) {
    const { outcome, playing, turn } = game.status(position);
    if (outcome) return outcome.ranks[0] === outcome.ranks[1] ? undefined : outcome.ranks.indexOf(1);
    const view = game.view(position);
    const orders = playing.map((isPlaying, seat) =>
      isPlaying ? game.chooseOrder(quickLevel, view, seat, randomStream(seed, 'bot', seat, turn)) : undefined,
    );
    position = game.step(position, orders, seed).position;
  }
}
