import { ON_SHARDS, type Shards, shardKeyOf, shardValues } from '../../../db/shards.ts';
import type { Steps } from '../../../db/sql.ts';
import { tableOf } from '../../../db/table.ts';
import type { GameId } from '../../../games/kit/game.ts';
import { eraseController } from '../../../match/jobs/erasure.ts';
import type { Store } from '../../../match/store.ts';
import { controllerOf } from './controller.ts';

/** A bot less its source and log, which lists have no need to load. */
export interface ListedBot {
  readonly id: number;
  readonly serverId: string;
  readonly userId: string;
  readonly ownerName: string;
  readonly name: string;
  readonly game: GameId;
  readonly version: number;
  readonly uploadedAt: number;
  /** None, until this version has played its ladder matches. */
  readonly rating: number | null;
}

export interface OwnBot extends ListedBot {
  readonly source: string;
  /** Of its latest match outside the ladder. */
  readonly log: string;
  readonly language: string;
  /** The upload's, until the owner is told where it landed. */
  readonly token: string | null;
}

/** For each person, in a server. */
export const MOST_BOTS = 5;

const LISTED = 'SELECT id, serverId, userId, ownerName, name, game, version, uploadedAt, rating FROM ownBots';

/** Case, spacing and wide letters make no difference to a name. */
export const nameKeyOf = (name: string) => name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/** A bot's name goes with it, from every match and tournament. Gives how many there were. */
function deleteBots(store: Store, condition: string, values: object): number {
  const ids = store.sql.column<number>(`SELECT id FROM ownBots WHERE ${condition}`, values);
  for (const id of ids) {
    store.sql.run('DELETE FROM ownBots WHERE id = :id', { id });
    eraseController(store, controllerOf(id));
  }
  return ids.length;
}

export const botTable = (store: Store, { sql, servers } = store) => ({
  find(id: number): OwnBot | undefined {
    return sql.first('SELECT * FROM ownBots WHERE id = :id', { id });
  },

  named: (serverId: string, name: string) =>
    tableOf<OwnBot & { nameKey: string }>(sql, 'ownBots').all({ serverId, nameKey: nameKeyOf(name) }),

  /** Those with a rating on a bot's ladder, best first. */
  ratedBeside({ serverId, game }: ListedBot): ListedBot[] {
    return this.inServer(serverId).filter((each) => each.game === game && each.rating !== null);
  },

  /** Best first. */
  inServer(serverId: string): ListedBot[] {
    return sql.all(`${LISTED} WHERE serverId = :serverId ORDER BY rating DESC, id`, { serverId });
  },

  ownedBy(serverId: string, userId: string): ListedBot[] {
    return sql.all(`${LISTED} WHERE userId = :userId AND serverId = :serverId ORDER BY id`, {
      serverId,
      userId,
    });
  },

  /** Of each server, the one that has waited longest for its rating. */
  nextToRate(shards: Shards): { id: number }[] {
    return sql.all(
      `SELECT id, min(uploadedAt) FROM ownBots WHERE rating IS NULL AND ${ON_SHARDS} GROUP BY serverId`,
      shardValues(shards),
    );
  },

  /** A new bot, or a new version of the owner's bot of that name, which starts the ladder afresh. */
  save(bot: Omit<OwnBot, 'id' | 'version' | 'rating'>): OwnBot {
    // Only a stored server's removal of the bot is noticed.
    servers.add(bot.serverId);
    const saved = sql.first(
      `INSERT INTO ownBots VALUES (NULL, :serverId, :shardKey, :userId, :ownerName, :name, :nameKey, :game, 1,
         :uploadedAt, NULL, :language, :token, :source, :log)
       ON CONFLICT DO UPDATE SET version = version + 1, rating = NULL, ownerName = :ownerName, name = :name,
         game = :game, uploadedAt = :uploadedAt, language = :language, token = :token, source = :source, log = :log
       RETURNING *`,
      { ...bot, shardKey: shardKeyOf(bot.serverId), nameKey: nameKeyOf(bot.name) },
    ) as OwnBot;
    sql.run('DELETE FROM ownBotMatches WHERE botId = :id OR rivalId = :id', { id: saved.id });
    return saved;
  },

  /** Changes nothing if that version has been replaced. */
  update({ id, version }: ListedBot, change: Partial<Pick<OwnBot, 'log' | 'rating' | 'token'>>): void {
    sql.update('ownBots', change, { id, version });
  },

  remove(id: number): void {
    deleteBots(store, 'id = :id', { id });
  },

  forget(userId: string): void {
    deleteBots(store, 'userId = :userId', { userId });
  },

  *eraseServer(serverId: string): Steps {
    while (deleteBots(store, 'serverId = :serverId LIMIT 1', { serverId })) yield;
  },
});
