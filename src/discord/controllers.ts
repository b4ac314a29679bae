import type { GameId, Level, Seat } from '../games/kit/game.ts';
import type { BotQuestion } from '../match/rules/bots.ts';
import type { FeatureController } from '../match/rules/match.ts';
import type { BotAnswer } from '../match/upkeep/bot-runner.ts';
import type { Services } from './services.ts';

export interface NamedBot {
  readonly controller: FeatureController;
  readonly name: string;
}

/** A feature's own kind of bot, which can take a seat in any match that is not on the beat. */
export interface Controllers {
  /** Thinks off the main thread. Rejects only for the host's failure, which plays as a fault. */
  ask(question: BotQuestion): Promise<BotAnswer>;
  /** Those that can play a game in a server: everyone's, or one person's. */
  list(serverId: string, game: GameId, userId?: string): NamedBot[];
  /** Plays a duel with no board, and gives the winner's seat, if any. */
  duel(game: GameId, seats: readonly (FeatureController | Level)[]): Promise<Seat | undefined>;
}

/** Those of the feature that answers for a controller, if one does. */
export function controllersFor(services: Services, controller: FeatureController): Controllers | undefined {
  const [kind = ''] = controller.split(' ');
  return services.features.find(({ controllers }) => controllers?.[kind])?.controllers?.[kind]?.(services);
}

export function allControllers(services: Services): Controllers[] {
  return services.features.flatMap(({ controllers = {} }) =>
    Object.values(controllers).map((make) => make(services)),
  );
}
