-- Three puzzles a day. Every earlier try was at the book's own page.
ALTER TABLE puzzleAttempts RENAME TO oldPuzzleAttempts;
CREATE TABLE puzzleAttempts (
  userId TEXT NOT NULL,
  date TEXT NOT NULL, -- YYYY-MM-DD, in UTC
  tries INTEGER NOT NULL,
  orders TEXT NOT NULL, -- a JSON array: what the present try played before it had a match
  solved INTEGER NOT NULL,
  shared INTEGER NOT NULL DEFAULT 0,
  matchId INTEGER,
  source TEXT NOT NULL DEFAULT 'book',
  PRIMARY KEY (userId, date, source)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzleAttempts
  SELECT userId, date, tries, orders, solved, shared, matchId, 'book' FROM oldPuzzleAttempts;
DROP TABLE oldPuzzleAttempts;

CREATE TABLE dailyChannels (
  serverId TEXT PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
  shardKey INTEGER NOT NULL,
  channelId TEXT,
  language TEXT NOT NULL,
  chosenOn TEXT NOT NULL,
  checkedOn TEXT NOT NULL, -- the last day that was dealt with, by a post or by silence
  postedOn TEXT NOT NULL,
  liveMessageId INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX dailyChannelsDue ON dailyChannels (checkedOn) WHERE channelId IS NOT NULL;

-- Kept only until the next day's post is over.
CREATE TABLE dailySolves (
  userId TEXT NOT NULL,
  date TEXT NOT NULL,
  level INTEGER NOT NULL,
  serverId TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  tries INTEGER NOT NULL,
  PRIMARY KEY (userId, date, level)
) STRICT, WITHOUT ROWID;
CREATE INDEX dailySolvesByServer ON dailySolves (serverId, date);

-- The days on which anyone solved a puzzle from a server.
CREATE TABLE dailySolvedDays (
  serverId TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  date TEXT NOT NULL,
  PRIMARY KEY (serverId, date)
) STRICT, WITHOUT ROWID;
