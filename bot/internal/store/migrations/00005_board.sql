-- A link to a board, of which only a hash is kept. kind, board and round name the board.
-- name and handle are for joining a night.
CREATE TABLE passes (
    hash       TEXT PRIMARY KEY,
    server_id  TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    name       TEXT NOT NULL,
    handle     TEXT NOT NULL,
    language   TEXT NOT NULL,
    kind       TEXT NOT NULL,
    board      TEXT NOT NULL,
    round      BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX passes_by_user ON passes (user_id, expires_at);
CREATE INDEX passes_by_expiry ON passes (expires_at);

-- A player's own log in a round of a night. filled counts their digits after the turn.
CREATE TABLE round_turns (
    server_id  TEXT NOT NULL,
    night_id   TEXT NOT NULL,
    round      BIGINT NOT NULL,
    user_id    TEXT NOT NULL,
    sequence   BIGINT NOT NULL,
    request_id TEXT NOT NULL,
    moves      TEXT NOT NULL,
    filled     BIGINT NOT NULL,
    PRIMARY KEY (server_id, night_id, round, user_id, sequence),
    UNIQUE (user_id, server_id, night_id, round, request_id),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);

-- Where a game was last shown, so that /hint finds it.
ALTER TABLE games ADD COLUMN channel_id TEXT NOT NULL DEFAULT '';
