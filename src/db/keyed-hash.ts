import { createHmac } from 'node:crypto';
import { at } from '../lib/at.ts';
import type { Sql } from './sql.ts';

/** Recognises ids without keeping them. It takes the database's secret, which its copies share. */
export type KeyedHash = (...ids: string[]) => string;

export function keyedHashOf(sql: Sql): KeyedHash {
  const secret = at(sql.column<Buffer>('SELECT secret FROM aliasSecret', {}), 0);
  return (...ids) => createHmac('sha256', secret).update(JSON.stringify(ids)).digest('base64url');
}
