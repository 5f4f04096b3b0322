ALTER TABLE matches ADD COLUMN steps_stored INTEGER NOT NULL DEFAULT 1;

CREATE INDEX matches_by_ruleset ON matches (ruleset_id);
CREATE INDEX matches_by_tournament ON matches (tournament_id);
