CREATE TABLE passedLessons (
  userId TEXT NOT NULL,
  game TEXT NOT NULL,
  lesson TEXT NOT NULL, -- its name
  PRIMARY KEY (userId, game, lesson)
) STRICT, WITHOUT ROWID;
