-- What the bot last showed someone in a channel, in the open and in private. shown, onward and back
-- are written as buttons' ids. turn orders the rows of one millisecond.
CREATE TABLE conversations (
    user_id    TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    private    BIGINT NOT NULL,
    server_id  TEXT NOT NULL,
    language   TEXT NOT NULL,
    shown      TEXT NOT NULL,
    onward     TEXT NOT NULL,
    back       TEXT NOT NULL,
    cell       TEXT NOT NULL,
    turn       BIGINT NOT NULL,
    used_at    BIGINT NOT NULL,
    PRIMARY KEY (user_id, channel_id, private)
);
