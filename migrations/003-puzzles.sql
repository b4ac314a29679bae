CREATE TABLE puzzleAttempts (
  userId TEXT NOT NULL,
  date TEXT NOT NULL, -- YYYY-MM-DD, in UTC
  tries INTEGER NOT NULL,
  orders TEXT NOT NULL, -- a JSON array: the present try
  solved INTEGER NOT NULL,
  PRIMARY KEY (userId, date)
) STRICT, WITHOUT ROWID;
