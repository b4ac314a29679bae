CREATE TABLE skills (
  userId TEXT NOT NULL,
  serverId TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  mu REAL NOT NULL,
  sigma REAL NOT NULL,
  PRIMARY KEY (userId, serverId, game)
) STRICT, WITHOUT ROWID;

-- A row of a leaderboard. For the period 'all', points are the rating; for a week or month, the rating gained.
CREATE TABLE standings (
  userId TEXT NOT NULL,
  serverId TEXT NOT NULL,
  game TEXT NOT NULL,
  period TEXT NOT NULL,
  points INTEGER NOT NULL,
  played INTEGER NOT NULL,
  won INTEGER NOT NULL,
  PRIMARY KEY (userId, serverId, game, period),
  FOREIGN KEY (userId, serverId, game) REFERENCES skills ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX standingsByPoints ON standings (serverId, game, period, points DESC);

-- How many people have each number of points, so that finding a rank never counts the people above it.
CREATE TABLE standingCounts (
  serverId TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  game TEXT NOT NULL,
  period TEXT NOT NULL,
  points INTEGER NOT NULL,
  people INTEGER NOT NULL,
  PRIMARY KEY (serverId, game, period, points)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER countNewStanding AFTER INSERT ON standings BEGIN
  INSERT INTO standingCounts VALUES (new.serverId, new.game, new.period, new.points, 1)
    ON CONFLICT DO UPDATE SET people = people + 1;
END;

CREATE TRIGGER countMovedStanding AFTER UPDATE OF points ON standings BEGIN
  UPDATE standingCounts SET people = people - 1
    WHERE (serverId, game, period, points) = (old.serverId, old.game, old.period, old.points);
  INSERT INTO standingCounts VALUES (new.serverId, new.game, new.period, new.points, 1)
    ON CONFLICT DO UPDATE SET people = people + 1;
END;

CREATE TRIGGER countDeletedStanding AFTER DELETE ON standings BEGIN
  UPDATE standingCounts SET people = people - 1
    WHERE (serverId, game, period, points) = (old.serverId, old.game, old.period, old.points);
END;
