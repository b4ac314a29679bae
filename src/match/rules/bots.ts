import type { GameId, Level, Order, Seat } from '../../games/game.ts';
import { findGame } from '../../games/list.ts';
import { randomStream, type Seed } from '../../games/random.ts';
import type { LoadedMatch } from '../loaded-match.ts';
import { readPosition, writePosition } from '../positions.ts';

/** All that a bot is told, as plain data that can cross to a worker. */
export interface Question {
  readonly game: GameId;
  readonly rulesVersion: number;
  readonly level: Level;
  readonly view: string;
  readonly seat: Seat;
  readonly seed: Seed;
  readonly turn: number;
  /** The person whose share of the thinking it uses. */
  readonly askerId: string;
  readonly isHint: boolean;
}

/** Answers a question, off the main thread if it is costly. Rejects if that thread keeps failing. */
export type Think = (question: Question) => Promise<Order>;

export function questionFor({ match, game, view }: LoadedMatch, seat: Seat, level: Level): Question {
  const { rulesVersion, seed, turn } = match;
  const askerId = match.players.find(({ userId }) => userId)?.userId ?? '';
  const isHint = match.players[seat]?.kind !== 'bot';
  return {
    game: game.id,
    rulesVersion,
    level,
    view: writePosition(game, view),
    seat,
    seed,
    turn,
    askerId,
    isHint,
  };
}

export function answer({ game: gameId, rulesVersion, level, view, seat, seed, turn }: Question): Order {
  const game = findGame(gameId, rulesVersion);
  return game.chooseOrder(
    level,
    readPosition(game, view).position,
    seat,
    randomStream(seed, 'bot', seat, turn),
  );
}
