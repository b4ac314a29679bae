-- Calling players back after their match was interrupted.
ALTER TABLE matches ADD COLUMN pausedAt INTEGER;
ALTER TABLE matches ADD COLUMN calledBackAt INTEGER;
ALTER TABLE matches ADD COLUMN timeToReturn INTEGER;
ALTER TABLE players ADD COLUMN seenAt INTEGER;
ALTER TABLE players ADD COLUMN cutOffAt INTEGER;

CREATE INDEX matchesNotEnded ON matches (id) WHERE endedAt IS NULL;
