-- Set while a live message is being posted as an interaction's answer, so that it can be found after a crash.
ALTER TABLE liveMessages ADD COLUMN answerToken TEXT;
