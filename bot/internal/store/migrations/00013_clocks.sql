-- played is the time at the board. Older games keep the time that they showed.
ALTER TABLE games ADD COLUMN played BIGINT NOT NULL DEFAULT 0;
UPDATE games SET played = finished_at - started_at WHERE finished_at > started_at;
UPDATE games SET played = touched_at - started_at WHERE finished_at = 0 AND touched_at > started_at;

-- The numbers of the drills that were counted before the last one, the latest first.
ALTER TABLE skills ADD COLUMN earlier_drills TEXT NOT NULL DEFAULT '';
