-- seen_at is when a process last saw the round run. down_from and down_for are as game.Outage.
ALTER TABLE night_rounds ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE night_rounds ADD COLUMN down_from BIGINT NOT NULL DEFAULT 0;
ALTER TABLE night_rounds ADD COLUMN down_for BIGINT NOT NULL DEFAULT 0;
DROP INDEX night_rounds_live;
CREATE INDEX night_rounds_by_state ON night_rounds (state, server_id);
CREATE INDEX dailies_live ON dailies (closes_at);

-- Someone had the bot work on the puzzle of a live daily. mark is a hash that holds their id and the puzzle.
CREATE TABLE daily_helps (
    mark       TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);
