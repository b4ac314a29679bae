/** The shards that one process serves, of `count` in all. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

/** Discord's shard of a server is this, modulo the shard count. Direct messages go to shard 0. */
export function shardKeyOf(serverId: string | null): number {
  return Number(BigInt(serverId ?? 0) >> 22n);
}

export function shardKeyAt({ shardKey, serverId }: { shardKey?: number; serverId: string | null }): number {
  return shardKey ?? shardKeyOf(serverId);
}

export function isOnShards({ ids, count }: Shards, shardKey: number): boolean {
  return ids.includes(shardKey % count);
}

/** A condition on a table with a `shardKey`; `shardValues` gives its parameters. */
export const ON_SHARDS = 'shardKey % :shardCount IN (SELECT value FROM json_each(:shardIds))';

export function shardValues({ ids, count }: Shards) {
  return { shardCount: count, shardIds: JSON.stringify(ids) };
}
