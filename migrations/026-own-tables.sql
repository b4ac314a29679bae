-- Features take over the columns that the core kept for them, and no longer read each other's tables.

-- The servers whose members meet only each other.
CREATE TABLE ownQueues (serverId TEXT PRIMARY KEY REFERENCES servers ON DELETE CASCADE) STRICT, WITHOUT ROWID;
INSERT INTO ownQueues SELECT id FROM servers WHERE ownQueue;
ALTER TABLE servers DROP COLUMN ownQueue;

CREATE TABLE timeZones (
  serverId TEXT PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
  timeZone TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO timeZones SELECT id, timeZone FROM servers WHERE timeZone <> 'UTC';
ALTER TABLE servers DROP COLUMN timeZone;

-- The last turn that each seat was reminded of.
CREATE TABLE sentReminders (
  matchId INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  PRIMARY KEY (matchId, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO sentReminders SELECT matchId, seat, remindedTurn FROM players WHERE remindedTurn > 0;
ALTER TABLE players DROP COLUMN remindedTurn;

-- The leaderboards' periods that another feature runs, such as seasons.
CREATE TABLE periods (
  ladderId TEXT NOT NULL,
  period TEXT NOT NULL,
  endsAt INTEGER NOT NULL,
  isClosed INTEGER NOT NULL,
  PRIMARY KEY (ladderId, period)
) STRICT, WITHOUT ROWID;
INSERT INTO periods SELECT ladderId, 'season ' || number, endsAt, isClosed FROM seasons;

DROP TRIGGER reviseTournamentLinks;
DROP TRIGGER deleteBoardsOfWait;

ALTER TABLE reactions RENAME COLUMN stage TO turn;
