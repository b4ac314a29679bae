-- A match's spec says what kind it is, so that nothing need ask where it came from.
ALTER TABLE matches ADD COLUMN variant TEXT;
ALTER TABLE matches ADD COLUMN turns TEXT NOT NULL DEFAULT 'timedInCompany';
ALTER TABLE matches ADD COLUMN isPractice INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET turns = 'timed' WHERE origin = 'tournament';
CREATE INDEX practiceByEnd ON matches (endedAt) WHERE isPractice;

ALTER TABLE players ADD COLUMN controller TEXT;
UPDATE players SET controller = (SELECT level FROM matches WHERE id = matchId) WHERE kind = 'bot';

-- Changes with every write to a match, its players or its orders, so that an unchanged one is not loaded again.
ALTER TABLE matches ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

-- Buttons carry a key beside the number, which a restore can give out again. Those already posted have none.
ALTER TABLE matches ADD COLUMN key TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN key TEXT NOT NULL DEFAULT '';
DROP TABLE home;

-- A board is a match's. Any message that is kept up to date is a live message.
ALTER TABLE boards RENAME TO liveMessages;
ALTER TABLE liveMessages RENAME COLUMN shownStage TO shownTurn;
ALTER TABLE liveMessages RENAME COLUMN stageShownAt TO turnShownAt;
ALTER TABLE liveMessages RENAME COLUMN pingedStage TO pingedTurn;
ALTER TABLE liveMessages RENAME COLUMN deletedStage TO deletedTurn;
CREATE INDEX restingMessages ON liveMessages (retryAt) WHERE retryAt > 0;

-- A try at a puzzle is a match. `orders` holds only what was played before there was one.
ALTER TABLE puzzleAttempts ADD COLUMN matchId INTEGER;
