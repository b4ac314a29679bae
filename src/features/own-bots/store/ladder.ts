import { tableOf } from '../../../db/table.ts';
import type { GameId, Level, Seat } from '../../../games/kit/game.ts';
import type { Store } from '../../../match/store.ts';

/** One of the ladder's matches, against either a rival or a level. */
export interface Result {
  readonly id: number;
  readonly botId: number;
  readonly rivalId: number | null;
  readonly level: Level | null;
  /** The bot's: 1, 0.5 or 0. */
  readonly score: number;
}

export interface LadderMatch extends Result {
  /** The bot's. */
  readonly seat: Seat;
  /** As JSON. This and the log are kept only if a player's bot lost. */
  readonly record: string | null;
  readonly loserLog: string | null;
}

const RESULTS = 'SELECT id, botId, rivalId, level, score FROM ownBotMatches';

export const ladderTable = ({ sql }: Store) => ({
  add: (match: Omit<LadderMatch, 'id'>) => sql.insert('ownBotMatches', match),

  find: (id: number) => tableOf<LadderMatch>(sql, 'ownBotMatches').find({ id }),

  /** On either side, latest first. */
  of(id: number): Result[] {
    return sql.all(`${RESULTS} WHERE botId = :id OR rivalId = :id ORDER BY id DESC`, { id });
  },

  on(serverId: string, game: GameId): Result[] {
    return sql.all(
      `${RESULTS} WHERE botId IN (SELECT id FROM ownBots WHERE serverId = :serverId AND game = :game)`,
      { serverId, game },
    );
  },
});

export const scoreOf = (id: number, { botId, score }: Result) => (botId === id ? score : 1 - score);
