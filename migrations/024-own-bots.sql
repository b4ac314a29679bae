-- Bots that players wrote. Only the latest version of each is kept.
CREATE TABLE ownBots (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  serverId TEXT NOT NULL,
  shardKey INTEGER NOT NULL,
  userId TEXT NOT NULL,
  ownerName TEXT NOT NULL,
  name TEXT NOT NULL,
  nameKey TEXT NOT NULL, -- the name as it is compared
  game TEXT NOT NULL,
  version INTEGER NOT NULL,
  uploadedAt INTEGER NOT NULL,
  rating INTEGER, -- none, until this version has played its ladder matches
  language TEXT NOT NULL,
  token TEXT, -- the upload's, until the owner is told where it landed
  source TEXT NOT NULL,
  log TEXT NOT NULL, -- of its latest match outside the ladder
  UNIQUE (serverId, nameKey, userId)
) STRICT;
CREATE INDEX ownBotsByOwner ON ownBots (userId);
CREATE INDEX ownBotsUnrated ON ownBots (serverId) WHERE rating IS NULL;

-- The ladder's matches between present versions, each against either a rival or a level.
CREATE TABLE ownBotMatches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  botId INTEGER NOT NULL REFERENCES ownBots ON DELETE CASCADE,
  rivalId INTEGER REFERENCES ownBots ON DELETE CASCADE,
  level TEXT,
  seat INTEGER NOT NULL, -- the bot's
  score REAL NOT NULL, -- the bot's: 1, 0.5 or 0
  record TEXT, -- as JSON. This and the log are kept only if a player's bot lost
  loserLog TEXT
) STRICT;
CREATE INDEX ownBotMatchesByBot ON ownBotMatches (botId, rivalId, level, score);
CREATE INDEX ownBotMatchesByRival ON ownBotMatches (rivalId, score);
