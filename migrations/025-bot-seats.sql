-- A seat's controller can be a feature's.
ALTER TABLE players ADD COLUMN faults INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN memory TEXT;
CREATE INDEX namedBots ON players (controller) WHERE kind = 'bot' AND name IS NOT NULL;

ALTER TABLE tournaments ADD COLUMN takesBots INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN controller TEXT;
CREATE INDEX enteredBots ON entrants (controller) WHERE controller IS NOT NULL;

-- A player's bot in an open match, as the version that it began with.
CREATE TABLE ownBotSeats (
  matchId INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  botId INTEGER NOT NULL REFERENCES ownBots ON DELETE CASCADE,
  source TEXT NOT NULL,
  log TEXT NOT NULL,
  PRIMARY KEY (matchId, botId)
) STRICT;
CREATE INDEX ownBotSeatsByBot ON ownBotSeats (botId);
