ALTER TABLE matches ADD COLUMN worker TEXT;
ALTER TABLE matches ADD COLUMN worker_micros INTEGER;
CREATE INDEX matches_by_worker ON matches (tournament_id, worker) WHERE worker IS NOT NULL;
