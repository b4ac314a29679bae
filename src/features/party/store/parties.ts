import { ON_SHARDS, type Shards, shardKeyOf, shardValues } from '../../../db/shards.ts';
import { tableOf } from '../../../db/table.ts';
import { newKey } from '../../../lib/key.ts';
import type { Match, Person } from '../../../match/rules/match.ts';
import type { Store } from '../../../match/store.ts';
import type { Schedule } from '../../schedule/index.ts';
import { WEEKLY } from '../../schedule/index.ts';

export interface PartyTerms extends Schedule {
  readonly serverId: string;
  readonly rounds: number;
}

interface Progress {
  /** One that is `cancelled` never began. */
  readonly state: 'planned' | 'running' | 'over' | 'cancelled';
  /** Of its latest round. */
  readonly matchId: number | null;
  readonly round: number;
  /** In a row, with no person on the field. */
  readonly emptyTurns: number;
  /** Of its reminder, its start, the end of a countdown, or its animation. */
  readonly dueAt: number | null;
}

export interface Party extends PartyTerms, Progress {
  readonly id: number;
  readonly key: string;
}

export interface Win {
  readonly partyId: number | null;
  readonly serverId: string | null;
  /** How many played in it. */
  readonly people: number;
}

export function partyTable({ sql, matches, servers }: Store) {
  const line = tableOf<{ partyId: number; userId: string; name: string }>(sql, 'partyLine');
  const wins = tableOf<{ partyId: number; userId: string; people: number }>(sql, 'partyWins');
  const roundIdsOf = (id: number) =>
    sql.column<number>('SELECT matchId FROM partyRounds WHERE partyId = :id ORDER BY matchId', { id });

  const where = (condition: string, values: object): Party[] =>
    sql
      .all<Omit<Party, 'weekly'> & { weekly: string | null }>(
        `SELECT * FROM parties WHERE ${condition}`,
        values,
      )
      .map((row) => ({
        ...row,
        weekly: (row.weekly && sql.json('parties.weekly', row.weekly, WEEKLY)) || null,
      }));

  return {
    add({ serverId, title, rounds, startsAt, weekly }: PartyTerms): Party {
      servers.add(serverId);
      const row = { key: newKey(), serverId, title, rounds, startsAt, state: 'planned' } as const;
      const stored = { shardKey: shardKeyOf(serverId), weekly: weekly && JSON.stringify(weekly) };
      const id = sql.insert('parties', { ...row, ...stored });
      return { ...row, id, weekly, matchId: null, round: 0, emptyTurns: 0, dueAt: null };
    },

    find: (id: number): Party | undefined => where('id = :id', { id })[0],

    /** Nothing, for any other match. */
    ofMatch: ({ id, origin }: Match): Party | undefined =>
      origin === 'party'
        ? where('id = (SELECT partyId FROM partyRounds WHERE matchId = :id)', { id })[0]
        : undefined,

    inServer: (serverId: string, state: Party['state']) =>
      where('serverId = :serverId AND state = :state', { serverId, state }),

    due: (shards: Shards, now: number) =>
      where(`dueAt <= :now AND ${ON_SHARDS}`, { ...shardValues(shards), now }),

    update(id: number, change: Partial<Progress & Pick<Party, 'startsAt' | 'rounds'>>): void {
      sql.update('parties', change, { id });
    },

    addRound: (partyId: number, matchId: number) => void sql.insert('partyRounds', { partyId, matchId }),

    /** From the first. */
    roundsOf: (id: number): Match[] => matches.findAll(roundIdsOf(id)),

    lineOf: (id: number): Person[] =>
      sql.all('SELECT userId AS id, name FROM partyLine WHERE partyId = :id ORDER BY partyLine.id', { id }),

    /** Whoever is in it already keeps their place. */
    joinLine: (partyId: number, { id: userId, name }: Person) => line.add({ partyId, userId, name }),
    leaveLine: (partyId: number, userId: string) => line.remove({ partyId, userId }),
    clearLine: (partyId: number) => line.remove({ partyId }),

    addWin: (partyId: number, userId: string, people: number) => wins.add({ partyId, userId, people }),

    /** Oldest first. */
    winsOf: (userId: string): Win[] =>
      sql.all(
        `SELECT partyId, serverId, people FROM partyWins LEFT JOIN parties ON parties.id = partyId
         WHERE userId = :userId ORDER BY partyWins.rowid`,
        { userId },
      ),

    forget(userId: string): void {
      for (const table of [line, wins]) table.remove({ userId });
    },

    /** A party's one board passes from round to round, so the core cannot find the earlier ones by it. */
    *eraseServer(serverId: string) {
      for (const { id } of where('serverId = :serverId', { serverId })) {
        for (const matchId of roundIdsOf(id)) yield matches.eraseServer(matchId, serverId);
        yield void sql.run('DELETE FROM parties WHERE id = :id', { id });
      }
    },
  };
}
