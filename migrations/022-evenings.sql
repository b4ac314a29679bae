-- A tournament has a title and a number of rounds, asks who is there, and leaves a message for each round.

ALTER TABLE tournaments ADD COLUMN title TEXT;
ALTER TABLE tournaments ADD COLUMN rounds INTEGER;
ALTER TABLE tournaments ADD COLUMN announcedStart INTEGER;
ALTER TABLE entrants ADD COLUMN hereAt INTEGER;

CREATE TABLE roundMessages (
  id INTEGER PRIMARY KEY REFERENCES liveMessages ON DELETE CASCADE,
  round INTEGER NOT NULL
) STRICT;

-- A Swiss takes entries after its start, so it must know until its end who was removed.
DROP TRIGGER deleteErasedRemovals;
CREATE TRIGGER deleteErasedRemovals AFTER UPDATE OF state ON tournaments
WHEN new.state <> 'open' AND (new.state <> 'running' OR new.format <> 'swiss') BEGIN
  DELETE FROM erasedRemovals WHERE tournamentId = new.id;
END;
