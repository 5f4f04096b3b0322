CREATE TABLE people (
  id          INTEGER PRIMARY KEY,
  name        TEXT NOT NULL,
  folded_name TEXT NOT NULL UNIQUE,
  token_hash  TEXT NOT NULL UNIQUE,
  joined_at   TEXT NOT NULL,
  barred      INTEGER NOT NULL
);

CREATE TABLE owners (
  bot       TEXT PRIMARY KEY,
  person_id INTEGER NOT NULL REFERENCES people
) WITHOUT ROWID;
