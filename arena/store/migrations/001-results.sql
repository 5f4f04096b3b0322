CREATE TABLE entrants (
  id         INTEGER PRIMARY KEY,
  game       TEXT NOT NULL,
  name       TEXT NOT NULL,
  version    INTEGER NOT NULL,
  hash       TEXT NOT NULL,
  kind       TEXT NOT NULL,
  command    TEXT NOT NULL,
  created_at TEXT NOT NULL,
  UNIQUE (game, name, version),
  UNIQUE (game, name, hash)
);

CREATE TABLE rulesets (
  id            INTEGER PRIMARY KEY,
  game          TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  options       TEXT NOT NULL,
  UNIQUE (game, rules_version, options)
);

CREATE TABLE tournaments (
  id             INTEGER PRIMARY KEY AUTOINCREMENT,
  ruleset_id     INTEGER NOT NULL REFERENCES rulesets,
  format         TEXT NOT NULL,
  seed           INTEGER NOT NULL,
  settings       TEXT NOT NULL,
  first_match_id INTEGER NOT NULL,
  started_at     TEXT NOT NULL,
  finished_at    TEXT
);

CREATE TABLE tournament_entrants (
  tournament_id INTEGER NOT NULL REFERENCES tournaments,
  position      INTEGER NOT NULL,
  entrant_id    INTEGER NOT NULL REFERENCES entrants,
  launch        TEXT NOT NULL,
  PRIMARY KEY (tournament_id, position)
) WITHOUT ROWID;

CREATE TABLE imports (
  id          INTEGER PRIMARY KEY,
  game        TEXT NOT NULL,
  file        TEXT NOT NULL,
  hash        TEXT NOT NULL,
  imported_at TEXT NOT NULL
);

CREATE TABLE matches (
  id            INTEGER PRIMARY KEY,
  ruleset_id    INTEGER NOT NULL REFERENCES rulesets,
  tournament_id INTEGER REFERENCES tournaments,
  fixture       INTEGER,
  import_id     INTEGER REFERENCES imports,
  seed          INTEGER,
  status        TEXT NOT NULL,
  rated         INTEGER NOT NULL,
  started_at    TEXT NOT NULL,
  micros        INTEGER NOT NULL,
  steps         INTEGER NOT NULL,
  reason        TEXT NOT NULL
);
CREATE UNIQUE INDEX matches_by_fixture ON matches (tournament_id, fixture);

CREATE TABLE seats (
  match_id     INTEGER NOT NULL REFERENCES matches,
  seat         INTEGER NOT NULL,
  entrant_id   INTEGER NOT NULL REFERENCES entrants,
  team         INTEGER NOT NULL,
  role         TEXT,
  rank         INTEGER NOT NULL,
  points       REAL NOT NULL,
  move_ms      INTEGER NOT NULL,
  bank_ms      INTEGER NOT NULL,
  increment_ms INTEGER NOT NULL,
  moves        INTEGER NOT NULL,
  micros       INTEGER NOT NULL,
  max_micros   INTEGER NOT NULL,
  fault        TEXT,
  fault_turn   INTEGER,
  detail       TEXT,
  PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_entrant ON seats (entrant_id, match_id);

CREATE TABLE steps (
  match_id INTEGER NOT NULL REFERENCES matches,
  turn     INTEGER NOT NULL,
  seat     INTEGER NOT NULL,
  action   TEXT NOT NULL,
  micros   INTEGER NOT NULL,
  note     TEXT,
  stand_in INTEGER NOT NULL,
  PRIMARY KEY (match_id, turn, seat)
) WITHOUT ROWID;

CREATE TABLE logs (
  match_id INTEGER NOT NULL REFERENCES matches,
  seat     INTEGER NOT NULL,
  text     TEXT NOT NULL,
  PRIMARY KEY (match_id, seat)
);

CREATE TABLE counters (next_match_id INTEGER NOT NULL);
INSERT INTO counters VALUES (1);
