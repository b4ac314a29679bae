import { phrase } from '../text/phrase.ts';
import { bomber, bomber2, bomber3, bubbles, bubbles2, bubbles3, classic, party } from './bomber/index.ts';
import type { Game, GameId, Level } from './kit/game.ts';
import { tanks, tanks2 } from './tanks/index.ts';

const EARLIER_RULES = phrase('rules.earlier');

/** Only the newest rules are taught, and their pitch and help would mislead in a match by older ones. */
const retired = (game: Game): Game => ({ ...game, pitch: EARLIER_RULES, help: EARLIER_RULES });

/** Every released version of every game, oldest first: stored matches need the old ones. */
const GAMES: Record<GameId, readonly [Game, ...Game[]]> = {
  bomber: [retired(bomber), bomber2, bomber3],
  classic: [classic],
  bubbles: [retired(bubbles), bubbles2, bubbles3],
  party: [party],
  tanks: [retired(tanks), tanks2],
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
