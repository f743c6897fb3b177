-- Whether a variant that is posted unasked gets a reply. Empty is inherited.
ALTER TABLE channels ADD COLUMN variants TEXT NOT NULL DEFAULT '';

-- The kind and the size of a server's daily. Empty and 0 are the classic 9x9.
ALTER TABLE daily_plans ADD COLUMN variant TEXT NOT NULL DEFAULT '';
ALTER TABLE daily_plans ADD COLUMN size BIGINT NOT NULL DEFAULT 0;
