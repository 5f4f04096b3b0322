CREATE TABLE contents (
  hash  TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
);

CREATE TABLE bundles (
  hash     TEXT PRIMARY KEY,
  language TEXT NOT NULL,
  recipe   TEXT NOT NULL
);

CREATE TABLE bundle_files (
  bundle_hash  TEXT NOT NULL REFERENCES bundles,
  path         TEXT NOT NULL,
  content_hash TEXT NOT NULL REFERENCES contents,
  PRIMARY KEY (bundle_hash, path)
) WITHOUT ROWID;

CREATE TABLE submissions (
  entrant_id     INTEGER PRIMARY KEY REFERENCES entrants,
  sequence       INTEGER NOT NULL UNIQUE,
  submitted_at   TEXT NOT NULL,
  retired_at     TEXT,
  trial_match_id INTEGER NOT NULL REFERENCES matches,
  build_output   TEXT NOT NULL
);
