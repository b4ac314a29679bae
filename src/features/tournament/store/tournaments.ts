import { z } from 'zod';
import type { KeyedHash } from '../../../db/keyed-hash.ts';
import { ON_SHARDS, type Shards, shardKeyOf, shardValues } from '../../../db/shards.ts';
import type { Row, Sql, Steps } from '../../../db/sql.ts';
import { GAME_IDS, LEVELS } from '../../../games/kit/game.ts';
import { newKey } from '../../../lib/key.ts';
import { ERASED_CONTROLLER, type FeatureController, type Match, PACES } from '../../../match/rules/match.ts';
import type { Store } from '../../../match/store.ts';
import { readPlace } from '../../../messages/stored-place.ts';
import {
  type Entrant,
  FORMAT_IDS,
  type Pairing,
  TOURNAMENT_STATES,
  type Tournament,
  type TournamentSummary,
} from '../rules/tournament.ts';

type NewTournament = Omit<TournamentSummary, 'id' | 'key' | 'hasStandIns'>;

type MatchTimes = Pick<Pairing, 'round'> &
  Pick<Match, 'createdAt' | 'endedAt' | 'calledBackAt' | 'timeToReturn'>;

type TournamentRow = Omit<TournamentSummary, 'place' | 'weekly' | 'hasStandIns' | 'takesBots'> & {
  takesBots: number;
  place: string;
  weekly: string | null;
  rulesVersion: number;
};

function toRow(tournament: NewTournament) {
  const { place, weekly } = tournament;
  return {
    ...tournament,
    takesBots: +!!tournament.takesBots,
    place: JSON.stringify(place),
    weekly: weekly && JSON.stringify(weekly),
  };
}

const toEntrant = (row: Row<Entrant>): Entrant => ({ ...row, hasMoved: !!row.hasMoved });

const WEEKLY = z.object({ cron: z.string(), timeZone: z.string() });

const READABLE = z.object({
  format: z.enum(FORMAT_IDS),
  game: z.enum(GAME_IDS),
  pace: z.enum(PACES),
  level: z.enum(LEVELS),
  state: z.enum(TOURNAMENT_STATES),
});

const UNSETTLED =
  'pairings INDEXED BY pairingsUnsettled WHERE tournamentId = tournaments.id AND result IS NULL';

export const tournamentTable = (store: Store) => new Tournaments(store.sql, store.hash);

/** Tournaments, each read whole and saved a row at a time. */
class Tournaments {
  constructor(
    private readonly sql: Sql,
    private readonly hash: KeyedHash,
  ) {}

  add(tournament: NewTournament): number {
    const { lastInsertRowid } = this.sql.run(
      `INSERT INTO tournaments (serverId, shardKey, place, format, game, pace, level, fillTo, startsAt, weekly, state,
         round, dueAt, key, title, rounds, takesBots)
       VALUES (:serverId, :shardKey, :place, :format, :game, :pace, :level, :fillTo, :startsAt, :weekly, :state,
         :round, :dueAt, :key, :title, :rounds, :takesBots)`,
      { ...toRow(tournament), key: newKey(), shardKey: shardKeyOf(tournament.serverId) },
    );
    return Number(lastInsertRowid);
  }

  save(tournament: TournamentSummary): void {
    this.sql.run(
      `UPDATE tournaments SET (level, fillTo, startsAt, weekly, state, cancelReason, round, dueAt, endedAt,
           announcedStart) =
         (:level, :fillTo, :startsAt, :weekly, :state, :cancelReason, :round, :dueAt, :endedAt, :announcedStart)
       WHERE id = :id`,
      toRow(tournament),
    );
  }

  saveEntrant(id: number, entrant: Entrant): void {
    this.sql.run(
      `INSERT OR REPLACE INTO entrants
       VALUES (:id, :seed, :kind, :userId, :name, :status, :reminderId, :rank, :hasMoved, :hereAt, :controller)`,
      { controller: null, ...entrant, id, hasMoved: +entrant.hasMoved },
    );
  }

  removeEntrant(id: number, { seed }: Entrant): void {
    this.sql.run('DELETE FROM entrants WHERE (tournamentId, seed) = (:id, :seed)', { id, seed });
  }

  savePairing(id: number, pairing: Pairing): void {
    this.sql.run(
      `INSERT OR REPLACE INTO pairings
       VALUES (:id, :round, :slot, :first, :second, :result, :settledBy, :matchId, :openedAt, :replays)`,
      { ...pairing, id },
    );
  }

  saveRoundMessage(id: number, round: number): void {
    this.sql.run('INSERT OR REPLACE INTO roundMessages VALUES (:id, :round)', { id, round });
  }

  /** By the id of a past round's live message. */
  roundShownBy(id: number): number {
    return this.sql.number('SELECT round FROM roundMessages WHERE id = :id', { id });
  }

  /** None, for one that cannot be read. */
  summaryOf(id: number): TournamentSummary | undefined {
    return this.where('id = :id', { id })[0];
  }

  /** A tournament that is known to exist. */
  get(id: number): Tournament {
    const tournament = this.find(id);
    if (!tournament) throw new Error(`Tournament ${id} cannot be read`);
    return tournament;
  }

  find(id: number): Tournament | undefined {
    const summary = this.summaryOf(id);
    if (!summary) return undefined;
    return {
      ...summary,
      entrants: this.sql
        .all<Row<Entrant>>('SELECT * FROM entrants WHERE tournamentId = :id ORDER BY seed', { id })
        .map(toEntrant),
      pairings: this.sql.all('SELECT * FROM pairings WHERE tournamentId = :id ORDER BY round, slot', { id }),
    };
  }

  /** The running ones, and then those that are open. */
  currentIdsIn(serverId: string): number[] {
    return this.sql.column(
      'SELECT id FROM tournaments WHERE serverId = :serverId AND endedAt IS NULL ORDER BY round = 0, id',
      { serverId },
    );
  }

  /** The last to finish comes first. */
  finishedIn(serverId: string, offset: number, limit: number): TournamentSummary[] {
    return this.where(
      `serverId = :serverId AND state = 'finished' ORDER BY endedAt DESC, id DESC LIMIT :limit OFFSET :offset`,
      { serverId, offset, limit },
    );
  }

  championOf(id: number): Entrant | undefined {
    return this.sql
      .all<Row<Entrant>>('SELECT * FROM entrants WHERE tournamentId = :id AND rank = 1', { id })
      .map(toEntrant)[0];
  }

  /** The tournaments that a person has won in a server, the latest first. */
  idsWonBy(serverId: string, userId: string): number[] {
    return this.sql.column(
      `SELECT id FROM entrants CROSS JOIN tournaments ON id = tournamentId
       WHERE userId = :userId AND rank = 1 AND serverId = :serverId ORDER BY endedAt DESC`,
      { serverId, userId },
    );
  }

  countEntrants(id: number): number {
    return this.sql.number('SELECT count(*) FROM entrants WHERE tournamentId = :id', { id });
  }

  /** None, for a match that has been played again since. */
  pairingOfMatch(matchId: number): (Pairing & { tournamentId: number }) | undefined {
    return this.sql.first('SELECT * FROM pairings WHERE matchId = :matchId', { matchId });
  }

  /** Of the matches of this round and later ones. */
  matchTimesSince(id: number, round: number): MatchTimes[] {
    return this.sql.all(
      `SELECT round, createdAt, endedAt, calledBackAt, timeToReturn FROM pairings CROSS JOIN matches ON id = matchId
       WHERE tournamentId = :id AND round >= :round`,
      { id, round },
    );
  }

  /** How many matches that are still being played have been opened in a channel, after one time and up to another. */
  countOpened({ serverId, place: { channelId } }: TournamentSummary, since: number, until: number): number {
    return this.sql.number(
      `SELECT total((SELECT count(*) FROM ${UNSETTLED} AND openedAt > :since AND openedAt <= :until))
       FROM tournaments
       WHERE serverId = :serverId AND endedAt IS NULL AND json_valid(place) AND place ->> 'channelId' = :channelId`,
      { serverId, channelId, since, until },
    );
  }

  /** Those whose time has come, unless they only wait for matches that are being played. */
  dueIds(shards: Shards, now: number): number[] {
    return this.sql.column(
      `SELECT id FROM tournaments WHERE dueAt <= :now AND ${ON_SHARDS} AND NOT coalesce(
         (SELECT min(EXISTS (SELECT 1 FROM matches WHERE id = matchId AND endedAt IS NULL)) FROM ${UNSETTLED}), 0)`,
      { ...shardValues(shards), now },
    );
  }

  /** Closes one without reading it. Its matches go on as ordinary duels. */
  setAside(id: number): void {
    this.sql.run(
      `UPDATE tournaments SET state = 'cancelled', cancelReason = 'unreadable', endedAt = :now, dueAt = NULL
       WHERE id = :id AND endedAt IS NULL`,
      { id, now: Date.now() },
    );
  }

  setDueAt(id: number, dueAt: number): void {
    this.sql.update('tournaments', { dueAt }, { id });
  }

  /**
   * Takes a person out of those that have yet to start. In the others their place stays, with no name, so that
   * the standings add up. They withdraw from the ones that have not ended, whose ids this gives.
   */
  forget(userId: string): number[] {
    this.keepRemovals(userId);
    return this.erase('userId', userId, `kind = 'forgotten', userId = NULL`);
  }

  /** The same for a bot that someone entered. */
  forgetBot(controller: FeatureController): number[] {
    return this.erase('controller', controller, `controller = '${ERASED_CONTROLLER}'`);
  }

  private erase(column: 'userId' | 'controller', who: string, erased: string): number[] {
    const ids = this.sql.column<number>(
      `SELECT id FROM entrants JOIN tournaments ON id = tournamentId WHERE ${column} = :who AND endedAt IS NULL`,
      { who },
    );
    this.sql.run(
      `DELETE FROM entrants WHERE ${column} = :who AND (SELECT round FROM tournaments WHERE id = tournamentId) = 0`,
      { who },
    );
    this.sql.run(
      `UPDATE entrants SET ${erased}, name = NULL, status = iif(
         status = 'in' AND (SELECT endedAt FROM tournaments WHERE id = tournamentId) IS NULL, 'withdrawn', status)
       WHERE ${column} = :who`,
      { who },
    );
    return ids;
  }

  *purge(serverId: string): Steps {
    for (const id of this.sql.column<number>('SELECT id FROM tournaments WHERE serverId = :serverId', {
      serverId,
    })) {
      for (const table of ['pairings', 'entrants'])
        yield* this.sql.runInSteps(`DELETE FROM ${table} WHERE tournamentId = :id`, { id });
      this.sql.run('DELETE FROM tournaments WHERE id = :id', { id });
      yield;
    }
  }

  /** Whether an organiser removed a person whose entry has gone since. */
  wasRemoved(id: number, userId: string): boolean {
    const row = this.removalOf(id, userId);
    return !!this.sql.first('SELECT 1 FROM erasedRemovals WHERE (tournamentId, hash) = (:id, :hash)', row);
  }

  /** Or erasure would be a way back in. */
  private keepRemovals(userId: string): void {
    const ids = this.sql.column<number>(
      `SELECT id FROM entrants JOIN tournaments ON id = tournamentId
       WHERE userId = :userId AND status = 'removed'
         AND (state = 'open' OR (state = 'running' AND format = 'swiss'))`,
      { userId },
    );
    for (const id of ids) this.keepRemoval(id, userId);
  }

  keepRemoval(id: number, userId: string): void {
    this.sql.run('INSERT OR IGNORE INTO erasedRemovals VALUES (:id, :hash)', this.removalOf(id, userId));
  }

  private removalOf(id: number, userId: string) {
    return { id, hash: this.hash(String(id), userId) };
  }

  private where(condition: string, values: object): TournamentSummary[] {
    return this.sql
      .all<TournamentRow>(`SELECT * FROM tournaments WHERE ${condition}`, values)
      .filter((row) => row.cancelReason !== 'unreadable' && READABLE.safeParse(row).success)
      .map(({ rulesVersion, ...row }) => ({
        ...row,
        hasStandIns: rulesVersion > 1,
        takesBots: !!row.takesBots,
        place: readPlace(this.sql, 'tournament', row),
        weekly: (row.weekly && this.sql.json('tournaments.weekly', row.weekly, WEEKLY)) || null,
      }));
  }
}
