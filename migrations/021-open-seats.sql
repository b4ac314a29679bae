-- Matches on the beat, which people enter and leave while they run.
ALTER TABLE matches ADD COLUMN openSeats INTEGER;
ALTER TABLE matches ADD COLUMN turnOpenedAt INTEGER;
ALTER TABLE players ADD COLUMN excusedTurn INTEGER;

-- Where someone enters depends on who entered and left before, so `id` keeps the order.
CREATE TABLE seatChanges (
  id INTEGER PRIMARY KEY,
  matchId INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  kind TEXT NOT NULL
) STRICT;

CREATE INDEX seatChangesByMatch ON seatChanges (matchId);
