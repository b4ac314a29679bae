import { bomber, bomber2, bubbles, bubbles2, classic } from './bomber/index.ts';
import type { Game, GameId, Level } from './game.ts';
import { tanks, tanks2 } from './tanks/index.ts';

/** Every released version of every game, oldest first: stored matches need the old ones. */
const GAMES: Record<GameId, readonly [Game, ...Game[]]> = {
  bomber: [bomber, bomber2],
  classic: [classic],
  bubbles: [bubbles, bubbles2],
  tanks: [tanks, tanks2],
};

/** A game's rules: the newest, unless a stored match names its version. */
export function findGame(id: GameId, rulesVersion?: number): Game {
  const game = GAMES[id]?.findLast((each) => (rulesVersion ?? each.rulesVersion) === each.rulesVersion);
  if (!game) throw new Error(`No rules for ${id}, version ${rulesVersion}`);
  return game;
}

export function botRating({ game, level }: { game: GameId; level: Level }): number {
  return findGame(game).botRatings[level];
}
