-- A podium is for those who have moved. A tournament that has ended keeps the result that was announced.

ALTER TABLE tournaments ADD COLUMN rulesVersion INTEGER NOT NULL DEFAULT 2;
UPDATE tournaments SET rulesVersion = 1 WHERE endedAt IS NOT NULL;

ALTER TABLE entrants ADD COLUMN hasMoved INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET hasMoved = 1
WHERE kind = 'bot' OR tournamentId IN (SELECT id FROM tournaments WHERE endedAt IS NOT NULL) OR EXISTS (
  SELECT 1 FROM pairings WHERE pairings.tournamentId = entrants.tournamentId AND seed IN (first, second) AND (
    settledBy = 'play' OR EXISTS (
      SELECT 1 FROM players JOIN orders USING (matchId, seat)
      WHERE matchId = pairings.matchId AND players.userId = entrants.userId)));

-- /forget used to mark people as withdrawn from what had finished. Whoever won in its last round had not withdrawn.
UPDATE entrants SET status = 'in' WHERE kind = 'forgotten' AND status = 'withdrawn' AND EXISTS (
  SELECT 1 FROM tournaments JOIN pairings ON pairings.tournamentId = id AND pairings.round = tournaments.round
  WHERE id = entrants.tournamentId AND state = 'finished' AND settledBy <> 'bye'
    AND seed = CASE result WHEN 'first' THEN first WHEN 'second' THEN second END);
