-- Work that takes more than one transaction. A row stays until its job is done, so a restart takes it up again.
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  subject TEXT NOT NULL,
  shardKey INTEGER NOT NULL,
  UNIQUE (name, subject)
) STRICT;
