-- Times are milliseconds since 1970, and Discord's ids are text.

CREATE TABLE servers (
  id TEXT PRIMARY KEY,
  locale TEXT NOT NULL,
  language TEXT,
  allowedChannels TEXT NOT NULL, -- a JSON array; empty allows every channel
  pace TEXT NOT NULL,
  threads INTEGER NOT NULL,
  pings INTEGER NOT NULL,
  removedAt INTEGER,
  -- Discord's shard of a server is this, modulo the shard count.
  shardKey INTEGER GENERATED ALWAYS AS (CAST(id AS INTEGER) >> 22) STORED
) STRICT;
CREATE INDEX removedServers ON servers (removedAt) WHERE removedAt IS NOT NULL;

CREATE TABLE matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
  serverId TEXT NOT NULL REFERENCES servers,
  channelId TEXT NOT NULL,
  game TEXT NOT NULL,
  rulesVersion INTEGER NOT NULL,
  seed TEXT NOT NULL,
  level TEXT NOT NULL,
  pace TEXT NOT NULL,
  teaches INTEGER NOT NULL,
  createdAt INTEGER NOT NULL,
  state TEXT NOT NULL,
  callOffReason TEXT,
  turn INTEGER NOT NULL,
  position TEXT NOT NULL,
  previousPosition TEXT,
  deadline INTEGER,
  rated INTEGER NOT NULL,
  awaitsBots INTEGER NOT NULL,
  rematchId INTEGER,
  endedAt INTEGER,
  shardKey INTEGER GENERATED ALWAYS AS (CAST(serverId AS INTEGER) >> 22) STORED
) STRICT;
CREATE INDEX matchesByServer ON matches (serverId, endedAt);
CREATE INDEX matchesByDeadline ON matches (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX matchesAwaitingBots ON matches (shardKey) WHERE awaitsBots;

CREATE TABLE players (
  matchId INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  team INTEGER NOT NULL,
  kind TEXT NOT NULL,
  userId TEXT,
  name TEXT,
  missedTurns INTEGER NOT NULL,
  resignedTurn INTEGER,
  verdict TEXT,
  rank INTEGER,
  ratingBefore INTEGER,
  ratingAfter INTEGER,
  PRIMARY KEY (matchId, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX playersByUser ON players (userId, matchId) WHERE userId IS NOT NULL;
CREATE INDEX playersInOpenMatches ON players (userId) WHERE userId IS NOT NULL AND verdict IS NULL;

CREATE TABLE orders (
  matchId INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  text TEXT NOT NULL,
  source TEXT NOT NULL,
  PRIMARY KEY (matchId, turn, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE boards (
  matchId INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  channelId TEXT NOT NULL,
  messageId TEXT,
  staleMessageId TEXT,
  posts INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  pictureRevision INTEGER NOT NULL DEFAULT 1,
  shownRevision INTEGER NOT NULL DEFAULT 0,
  pingedTurn INTEGER NOT NULL DEFAULT 0,
  wantsThread INTEGER NOT NULL,
  paused INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX boardsByMessage ON boards (messageId);
CREATE INDEX boardsBehind ON boards (matchId)
  WHERE NOT paused AND (revision <> shownRevision OR staleMessageId IS NOT NULL);

-- When each shard last heard from Discord, so that time spent away can be given back.
CREATE TABLE pulses (
  shardCount INTEGER NOT NULL,
  shard INTEGER NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (shardCount, shard)
) STRICT, WITHOUT ROWID;
