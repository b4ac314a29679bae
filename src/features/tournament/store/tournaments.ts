import { z } from 'zod';
import { ON_SHARDS, type Shards, shardKeyOf, shardValues } from '../../../db/shards.ts';
import type { Row, Sql } from '../../../db/sql.ts';
import { tableOf } from '../../../db/table.ts';
import { GAME_IDS, LEVELS } from '../../../games/kit/game.ts';
import { newKey } from '../../../lib/key.ts';
import { type Match, PACES } from '../../../match/rules/match.ts';
import type { Store } from '../../../match/store.ts';
import { readPlace } from '../../../messages/stored-place.ts';
import { WEEKLY } from '../../schedule/index.ts';
import type { TournamentTerms } from '../rules/tournament.ts';
import {
  type Entrant,
  FORMAT_IDS,
  type Pairing,
  TOURNAMENT_STATES,
  type Tournament,
  type TournamentSummary,
} from '../rules/tournament.ts';

type MatchTimes = Pick<Pairing, 'round'> &
  Pick<Match, 'createdAt' | 'endedAt' | 'calledBackAt' | 'timeToReturn'>;

type TournamentRow = Omit<TournamentSummary, 'place' | 'weekly' | 'hasStandIns' | 'takesBots'> & {
  takesBots: number;
  place: string;
  weekly: string | null;
  rulesVersion: number;
};

const toEntrant = (row: Row<Entrant>): Entrant => ({ ...row, hasMoved: !!row.hasMoved });

const READABLE = z.object({
  format: z.enum(FORMAT_IDS),
  game: z.enum(GAME_IDS),
  pace: z.enum(PACES),
  level: z.enum(LEVELS),
  state: z.enum(TOURNAMENT_STATES),
});

const UNSETTLED =
  'pairings INDEXED BY pairingsUnsettled WHERE tournamentId = tournaments.id AND result IS NULL';

export const tournamentTable = (store: Store) => new Tournaments(store.sql);

/** Tournaments, each read whole and saved a row at a time. */
class Tournaments {
  constructor(private readonly sql: Sql) {}

  /** It is open for entries. */
  add(terms: TournamentTerms, startsAt: number | null, dueAt: number | null): number {
    const { serverId, format, game, pace, level, fillTo, title, rounds, weekly } = terms;
    return this.sql.insert('tournaments', {
      ...{ serverId, format, game, pace, level, fillTo, title, rounds, startsAt, dueAt },
      key: newKey(),
      shardKey: shardKeyOf(serverId),
      place: JSON.stringify(terms.place),
      weekly: weekly && JSON.stringify(weekly),
      takesBots: +!!terms.takesBots,
      state: 'open',
      round: 0,
    });
  }

  /** Like the next two, it makes a change to what it is given, and stores that. */
  save(tournament: TournamentSummary, change?: Partial<TournamentSummary>): void {
    const { weekly } = Object.assign(tournament, change);
    this.sql.run(
      `UPDATE tournaments SET (level, fillTo, startsAt, weekly, state, cancelReason, round, dueAt, endedAt,
           announcedStart) =
         (:level, :fillTo, :startsAt, :weekly, :state, :cancelReason, :round, :dueAt, :endedAt, :announcedStart)
       WHERE id = :id`,
      { ...tournament, weekly: weekly && JSON.stringify(weekly) },
    );
  }

  saveEntrant(tournamentId: number, entrant: Entrant, change?: Partial<Entrant>): void {
    tableOf(this.sql, 'entrants').save({ ...Object.assign(entrant, change), tournamentId });
  }

  savePairing(tournamentId: number, pairing: Pairing, change?: Partial<Pairing>): void {
    tableOf(this.sql, 'pairings').save({ ...Object.assign(pairing, change), tournamentId });
  }

  removeEntrant(tournamentId: number, { seed }: Entrant): void {
    tableOf(this.sql, 'entrants').remove({ tournamentId, seed });
  }

  saveRoundMessage(id: number, round: number): void {
    tableOf(this.sql, 'roundMessages').save({ id, round });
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
