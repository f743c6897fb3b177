-- A server's own puzzles. user_id is the setter. version counts the drafts. place orders the queue.
-- day, or night_id and round, say what a puzzle was drawn for. size is the bytes that it counts for in the quotas.
CREATE TABLE library (
    server_id   TEXT NOT NULL,
    number      BIGINT NOT NULL,
    request_id  TEXT NOT NULL,
    user_id     TEXT NOT NULL,
    state       TEXT NOT NULL,
    version     BIGINT NOT NULL,
    place       BIGINT NOT NULL DEFAULT 0,
    day         TEXT NOT NULL DEFAULT '',
    night_id    TEXT NOT NULL DEFAULT '',
    round       TEXT NOT NULL DEFAULT '',
    added_at    BIGINT NOT NULL,
    size        BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    title       TEXT NOT NULL,
    title_key   TEXT NOT NULL,
    side        BIGINT NOT NULL,
    rules       TEXT NOT NULL,
    difficulty  TEXT NOT NULL,
    fast_target BIGINT NOT NULL,
    good_target BIGINT NOT NULL,
    link        TEXT NOT NULL,
    picture     TEXT NOT NULL,
    question    TEXT NOT NULL,
    answer_key  TEXT NOT NULL,
    puzzle      TEXT NOT NULL,
    PRIMARY KEY (server_id, number)
);
CREATE INDEX library_by_setter ON library (user_id, server_id, number);
CREATE INDEX library_by_state ON library (state, server_id, place);
CREATE INDEX library_by_fingerprint ON library (server_id, fingerprint);

-- A puzzle is on one shelf for each way of browsing that finds it, so that a page reads only its own rows.
CREATE TABLE library_shelves (
    server_id TEXT NOT NULL,
    shelf     TEXT NOT NULL,
    number    BIGINT NOT NULL,
    PRIMARY KEY (server_id, shelf, number),
    FOREIGN KEY (server_id, number) REFERENCES library (server_id, number) ON DELETE CASCADE
);
CREATE INDEX library_shelves_by_puzzle ON library_shelves (server_id, number);

-- In base64.
CREATE TABLE library_pictures (
    server_id TEXT NOT NULL,
    number    BIGINT NOT NULL,
    data      TEXT NOT NULL,
    PRIMARY KEY (server_id, number),
    FOREIGN KEY (server_id, number) REFERENCES library (server_id, number) ON DELETE CASCADE
);

CREATE TABLE library_solves (
    server_id TEXT NOT NULL,
    number    BIGINT NOT NULL,
    user_id   TEXT NOT NULL,
    solved_at BIGINT NOT NULL,
    took      BIGINT NOT NULL,
    hints     BIGINT NOT NULL,
    PRIMARY KEY (server_id, number, user_id),
    FOREIGN KEY (server_id, number) REFERENCES library (server_id, number) ON DELETE CASCADE
);
CREATE INDEX library_solves_by_user ON library_solves (user_id);

-- Who set, tested or previewed a puzzle. It outlasts a puzzle that was a daily, or withdrawing that would rank them.
-- version is the draft that they tested, or 0.
CREATE TABLE library_insiders (
    server_id  TEXT NOT NULL,
    number     BIGINT NOT NULL,
    user_id    TEXT NOT NULL,
    reason     TEXT NOT NULL,
    version    BIGINT NOT NULL DEFAULT 0,
    game_id    TEXT NOT NULL DEFAULT '',
    difficulty TEXT NOT NULL DEFAULT '',
    comment    TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (server_id, number, user_id)
);
CREATE INDEX library_insiders_by_user ON library_insiders (user_id, server_id);

-- entry is the number of a puzzle in the library, or 0. No number is given twice.
ALTER TABLE servers ADD COLUMN last_entry BIGINT NOT NULL DEFAULT 0;
ALTER TABLE dailies ADD COLUMN entry BIGINT NOT NULL DEFAULT 0;
CREATE INDEX dailies_by_entry ON dailies (server_id, entry) WHERE entry > 0;
ALTER TABLE games ADD COLUMN entry BIGINT NOT NULL DEFAULT 0;
ALTER TABLE night_rounds ADD COLUMN from_queue BOOLEAN NOT NULL DEFAULT FALSE;

-- Only in games of the library, for a tester's longest stall.
ALTER TABLE turns ADD COLUMN made_at BIGINT NOT NULL DEFAULT 0;

-- The roles that a server gives for a streak of so many dailies, and to a season's winner.
ALTER TABLE servers ADD COLUMN streak_role TEXT NOT NULL DEFAULT '';
ALTER TABLE servers ADD COLUMN streak_length BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN winner_role TEXT NOT NULL DEFAULT '';

-- Who has such a role from the bot, so that it takes back only what it gave.
CREATE TABLE role_holders (
    server_id TEXT NOT NULL,
    role      TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    PRIMARY KEY (server_id, role, user_id)
);
CREATE INDEX role_holders_by_user ON role_holders (user_id);

ALTER TABLE servers ADD COLUMN greeted BOOLEAN NOT NULL DEFAULT FALSE;
