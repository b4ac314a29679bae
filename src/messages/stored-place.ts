import { z } from 'zod';
import type { Sql } from '../db/sql.ts';
import type { Place } from './live-message.ts';

const PLACE = z.looseObject({ serverId: z.string().nullable(), channelId: z.string() });

/** An id that Discord calls unknown, so that a board sent there is given up in the usual way. */
const NO_CHANNEL = '0';

/** A row's `place` column. If that cannot be read, the place is where the row's own card is. */
export function readPlace(
  sql: Sql,
  kind: string,
  { id, serverId, place }: { id: number; serverId: string | null; place: string },
): Place {
  return (
    sql.json(`${kind}s.place`, place, PLACE) ??
    sql.first<Place>('SELECT serverId, channelId FROM liveMessages WHERE subjectId = :id AND kind = :kind', {
      id,
      kind,
    }) ?? { serverId, channelId: NO_CHANNEL }
  );
}
