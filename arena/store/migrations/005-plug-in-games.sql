CREATE TABLE games (
  name          TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  sequence      INTEGER NOT NULL UNIQUE,
  bundle_hash   TEXT NOT NULL REFERENCES bundles,
  registration  TEXT NOT NULL,
  origin        TEXT NOT NULL,
  added_at      TEXT NOT NULL,
  PRIMARY KEY (name, rules_version)
);

CREATE TABLE viewers (
  game   TEXT PRIMARY KEY,
  source TEXT NOT NULL
);

CREATE TABLE frames (
  match_id INTEGER NOT NULL REFERENCES matches,
  turn     INTEGER NOT NULL,
  audience TEXT NOT NULL,
  view     TEXT NOT NULL,
  PRIMARY KEY (match_id, turn, audience)
);
