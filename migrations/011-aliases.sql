-- An alias is worked out from this too, so that someone who is erased comes back under another.
CREATE TABLE aliasSalts (userId TEXT PRIMARY KEY, salt TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- An empty one leaves those who have an alias the one that they have.
INSERT INTO aliasSalts
SELECT userId, '' FROM skills WHERE ladderId = 'world'
UNION SELECT userId, '' FROM waits
UNION SELECT userId, '' FROM players JOIN matches ON id = matchId WHERE userId IS NOT NULL AND ladderId = 'world';
