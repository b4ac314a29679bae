-- Parties. Each round is a match, which holds its players and their points.

CREATE TABLE parties (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since old buttons carry it
  key TEXT NOT NULL,
  serverId TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  shardKey INTEGER NOT NULL,
  title TEXT,
  rounds INTEGER NOT NULL,
  startsAt INTEGER, -- of a game night
  weekly TEXT, -- as JSON
  state TEXT NOT NULL,
  matchId INTEGER, -- of its latest round
  round INTEGER NOT NULL DEFAULT 0,
  emptyTurns INTEGER NOT NULL DEFAULT 0,
  dueAt INTEGER
) STRICT;
CREATE INDEX partiesByServer ON parties (serverId, state);
CREATE INDEX partiesDue ON parties (dueAt) WHERE dueAt IS NOT NULL;

CREATE TABLE partyRounds (
  matchId INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  partyId INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE
) STRICT;
CREATE INDEX partyRoundsByParty ON partyRounds (partyId);

-- Who waits for a seat or, before a game night, for its reminder. `id` keeps their order.
CREATE TABLE partyLine (
  id INTEGER PRIMARY KEY,
  partyId INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
  userId TEXT NOT NULL,
  name TEXT NOT NULL,
  UNIQUE (partyId, userId)
) STRICT;
CREATE INDEX partyLineByUser ON partyLine (userId);

-- A win outlasts its server, as the badges that follow from it do.
CREATE TABLE partyWins (
  userId TEXT NOT NULL,
  partyId INTEGER REFERENCES parties ON DELETE SET NULL,
  people INTEGER NOT NULL
) STRICT;
CREATE INDEX partyWinsByUser ON partyWins (userId);
CREATE INDEX partyWinsByParty ON partyWins (partyId);
