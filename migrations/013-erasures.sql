-- One row: the time of the last erasure that this database has had. The file beside it lists them all, so a
-- restored copy can tell which it has missed.
CREATE TABLE lastErasure (at INTEGER NOT NULL) STRICT;
INSERT INTO lastErasure VALUES (0);

-- People whom an organiser removed and who have since been erased, as a keyed hash, for as long as they could enter.
CREATE TABLE erasedRemovals (
  tournamentId INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  hash TEXT NOT NULL,
  PRIMARY KEY (tournamentId, hash)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER deleteErasedRemovals AFTER UPDATE OF state ON tournaments WHEN new.state <> 'open' BEGIN
  DELETE FROM erasedRemovals WHERE tournamentId = new.id;
END;
