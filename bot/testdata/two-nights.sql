-- A database as commit 6decf42 left it against the stand-in for Discord, in SQL that both engines take:
-- a co-op night in the first of its two rounds, and a race booked for two hours later. Never change it.

CREATE TABLE schema_version (version BIGINT NOT NULL);
INSERT INTO schema_version VALUES
    (4);
CREATE TABLE kept (
    hash    TEXT PRIMARY KEY,
    data    TEXT NOT NULL,
    used_at BIGINT NOT NULL
);
CREATE INDEX kept_by_use ON kept (used_at);
CREATE TABLE servers (
    server_id  TEXT PRIMARY KEY,
    language   TEXT NOT NULL DEFAULT '',
    host_role  TEXT NOT NULL DEFAULT '',
    removed_at BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX servers_by_removal ON servers (removed_at) WHERE removed_at > 0;
CREATE TABLE channels (
    server_id  TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    posted     TEXT NOT NULL,
    pictures   TEXT NOT NULL,
    PRIMARY KEY (server_id, channel_id)
);
CREATE TABLE results (
    server_id TEXT NOT NULL,
    kind      TEXT NOT NULL,
    event     TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    earned_at BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    place     BIGINT NOT NULL,
    took      BIGINT NOT NULL,
    hints     BIGINT NOT NULL,
    PRIMARY KEY (server_id, kind, event, user_id)
);
CREATE INDEX results_by_time ON results (server_id, earned_at, user_id, points);
CREATE INDEX results_by_user ON results (user_id, server_id);
CREATE TABLE games (
    server_id   TEXT NOT NULL,
    id          TEXT NOT NULL,
    user_id     TEXT NOT NULL,
    day         TEXT NOT NULL,
    givens      TEXT NOT NULL,
    difficulty  TEXT NOT NULL,
    technique   TEXT NOT NULL,
    started_at  BIGINT NOT NULL,
    touched_at  BIGINT NOT NULL,
    finished_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, id)
);
CREATE INDEX games_by_user ON games (user_id, server_id, touched_at);
CREATE INDEX games_by_age ON games (touched_at);
CREATE TABLE turns (
    server_id  TEXT NOT NULL,
    game_id    TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    sequence   BIGINT NOT NULL,
    request_id TEXT NOT NULL,
    moves      TEXT NOT NULL,
    PRIMARY KEY (server_id, game_id, sequence),
    UNIQUE (server_id, game_id, request_id),
    FOREIGN KEY (server_id, game_id) REFERENCES games (server_id, id) ON DELETE CASCADE
);
CREATE INDEX turns_by_user ON turns (user_id);
CREATE TABLE daily_plans (
    server_id  TEXT PRIMARY KEY,
    channel_id TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    minute     BIGINT NOT NULL,
    zone       TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    language   TEXT NOT NULL,
    active     BOOLEAN NOT NULL,
    blocked    BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX daily_plans_by_user ON daily_plans (user_id);
CREATE TABLE dailies (
    server_id  TEXT NOT NULL,
    day        TEXT NOT NULL,
    number     BIGINT NOT NULL,
    givens     TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    closes_at  BIGINT NOT NULL,
    posted     BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, day),
    UNIQUE (server_id, number)
);
CREATE TABLE daily_stock (
    day        TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    givens     TEXT NOT NULL,
    PRIMARY KEY (day, difficulty)
);
CREATE TABLE outbox (
    kind        TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    job_key     TEXT NOT NULL,
    due_at      BIGINT NOT NULL,
    again_at    BIGINT NOT NULL,
    lease       TEXT NOT NULL DEFAULT '',
    attempts    BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, kind, job_key)
);
INSERT INTO outbox VALUES
    ('prune-outbox', '', '', 1798208847637, 253370764800000, '', 0, 1798205247644),
    ('expire', '', '', 1798208847641, 253370764800000, '', 0, 1798205247690),
    ('night-deal', '288230376155906048', '1586012503161176064', 253370764800000, 253370764800000, '', 0, 1798205247724),
    ('night-announce', '288230376155906048', '1586012503161176064', 253370764800000, 253370764800000, '', 0, 1798205251247),
    ('night-round', '288230376155906048', '1586012503161176064/1', 1798205549198, 253370764800000, '', 0, 1798205254537),
    ('night-round', '288230376155906048', '1586012503161176064/2', 253370764800000, 253370764800000, '', 0, 1798205247903),
    ('night-deal', '288230376155906048', '1586012524266913794', 253370764800000, 253370764800000, '', 0, 1798205252521),
    ('night-announce', '288230376155906048', '1586012524266913794', 1798212392473, 253370764800000, '', 0, 1798205255127),
    ('night-round', '288230376155906048', '1586012524266913794/1', 1798212452473, 253370764800000, '', 0, 1798205253994);
CREATE INDEX outbox_by_due ON outbox (kind, due_at);
CREATE TABLE posts (
    server_id  TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    post_key   TEXT NOT NULL,
    message_id TEXT NOT NULL,
    digest     TEXT NOT NULL,
    posted_at  BIGINT NOT NULL,
    PRIMARY KEY (server_id, channel_id, post_key)
);
INSERT INTO posts VALUES
    ('288230376155906048', '1586012502179708929', 'night/1586012503161176064/announcement/', '1586012504138448896', 'ZsclB5t0mBaikOE8', 1798205247674),
    ('288230376155906048', '1586012504138448896', 'night/1586012503161176064/1/puzzle/0', '1586012510492819456', 'feOLyqwKWmvdvou3', 1798205249190),
    ('288230376155906048', '1586012524266913793', 'night/1586012524266913794/announcement/', '1586012524505989120', 'sBh8f1iZJ4gb9yzS', 1798205252531);
CREATE INDEX posts_by_message ON posts (message_id);
CREATE INDEX posts_by_age ON posts (posted_at);
CREATE TABLE channel_turns (
    channel_id TEXT PRIMARY KEY,
    taken_at   BIGINT NOT NULL
);
INSERT INTO channel_turns VALUES
    ('1586012502179708929', 1798205251230),
    ('1586012504138448896', 1798205254521),
    ('1586012524266913793', 1798205255123);
CREATE TABLE nights (
    server_id       TEXT NOT NULL,
    id              TEXT NOT NULL,
    user_id         TEXT NOT NULL,
    channel_id      TEXT NOT NULL,
    thread_id       TEXT NOT NULL,
    stage_id        TEXT NOT NULL,
    announcement_id TEXT NOT NULL,
    mode            TEXT NOT NULL,
    difficulty      TEXT NOT NULL,
    language        TEXT NOT NULL,
    round_length    BIGINT NOT NULL,
    created_at      BIGINT NOT NULL,
    state           TEXT NOT NULL,
    trouble         TEXT NOT NULL,
    PRIMARY KEY (server_id, id)
);
INSERT INTO nights VALUES
    ('288230376155906048', '1586012503161176064', '1586012502179708928', '1586012502179708929', '1586012504138448896', '1586012504138448896', '1586012504138448896', 'coop', 'easy', 'en-US', 300000, 1798205247441, 'on', ''),
    ('288230376155906048', '1586012524266913794', '1586012502179708928', '1586012524266913793', '1586012524505989120', '1586012524505989120', '1586012524505989120', 'race', '', 'en-US', 1200000, 1798205252473, 'on', '');
CREATE INDEX nights_by_user ON nights (user_id);
CREATE TABLE night_rounds (
    server_id TEXT NOT NULL,
    night_id  TEXT NOT NULL,
    number    BIGINT NOT NULL,
    state     TEXT NOT NULL,
    puzzle    TEXT NOT NULL,
    solution  TEXT NOT NULL,
    hard      TEXT NOT NULL,
    key_rows  BIGINT NOT NULL,
    due_at    BIGINT NOT NULL,
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL,
    told      BIGINT NOT NULL,
    anchor    BIGINT NOT NULL,
    PRIMARY KEY (server_id, night_id, number),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);
INSERT INTO night_rounds VALUES
    ('288230376155906048', '1586012503161176064', 1, 'live', '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79', '534678912672195348198342567859761423426853791713924856961537284287419635345286179', '...6.8..................5........................................................', 384, 1798205247452, 1798205249165, 1798205549198, 0, 0),
    ('288230376155906048', '1586012503161176064', 2, 'ready', '...8.3..6.......2..7.1.93..7..2.4..95.......42..9.5..7..94.8.1..2.......6..7.2...', '142853976935647821876129345783214569591376284264985137359468712427531698618792453', '.....................................9....2......................7...............', 384, 0, 0, 0, 0, 0),
    ('288230376155906048', '1586012524266913794', 1, 'ready', '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79', '534678912672195348198342567859761423426853791713924856961537284287419635345286179', '...6.8..................5........................................................', 384, 1798212452473, 0, 0, 0, 0);
CREATE INDEX night_rounds_by_end ON night_rounds (server_id, ends_at);
CREATE INDEX dailies_by_close ON dailies (server_id, closes_at);
CREATE TABLE night_players (
    server_id    TEXT NOT NULL,
    night_id     TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    name         TEXT NOT NULL,
    disqualified BOOLEAN NOT NULL,
    PRIMARY KEY (server_id, night_id, user_id),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);
INSERT INTO night_players VALUES
    ('288230376155906048', '1586012503161176064', '1586012524237553664', 'bo', FALSE),
    ('288230376155906048', '1586012524266913794', '1586012524237553664', 'bo', FALSE);
CREATE INDEX night_players_by_user ON night_players (user_id);
CREATE TABLE night_acts (
    server_id   TEXT NOT NULL,
    night_id    TEXT NOT NULL,
    sequence    BIGINT NOT NULL,
    round       BIGINT NOT NULL,
    user_id     TEXT NOT NULL,
    request_id  TEXT NOT NULL,
    sent_at     BIGINT NOT NULL,
    outcome     TEXT NOT NULL,
    cell        BIGINT NOT NULL,
    digit       BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    typed       BOOLEAN NOT NULL,
    PRIMARY KEY (server_id, night_id, sequence),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);
INSERT INTO night_acts VALUES
    ('288230376155906048', '1586012503161176064', 1, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 2, 4, '', FALSE),
    ('288230376155906048', '1586012503161176064', 2, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 3, 6, '', FALSE),
    ('288230376155906048', '1586012503161176064', 3, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 5, 8, '', FALSE),
    ('288230376155906048', '1586012503161176064', 4, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 6, 9, '', FALSE),
    ('288230376155906048', '1586012503161176064', 5, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 7, 1, '', FALSE),
    ('288230376155906048', '1586012503161176064', 6, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 8, 2, '', FALSE),
    ('288230376155906048', '1586012503161176064', 7, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 10, 7, '', FALSE),
    ('288230376155906048', '1586012503161176064', 8, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 11, 2, '', FALSE),
    ('288230376155906048', '1586012503161176064', 9, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 15, 3, '', FALSE),
    ('288230376155906048', '1586012503161176064', 10, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 16, 4, '', FALSE),
    ('288230376155906048', '1586012503161176064', 11, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 17, 8, '', FALSE),
    ('288230376155906048', '1586012503161176064', 12, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 18, 1, '', FALSE),
    ('288230376155906048', '1586012503161176064', 13, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 21, 3, '', FALSE),
    ('288230376155906048', '1586012503161176064', 14, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 22, 4, '', FALSE),
    ('288230376155906048', '1586012503161176064', 15, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 23, 2, '', FALSE),
    ('288230376155906048', '1586012503161176064', 16, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 24, 5, '', FALSE),
    ('288230376155906048', '1586012503161176064', 17, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'right', 26, 7, '', FALSE),
    ('288230376155906048', '1586012503161176064', 18, 1, '1586012524237553664', '1586012524237553665', 1798205252466, 'wrong', 28, 1, '', FALSE);
CREATE INDEX night_acts_by_user ON night_acts (user_id, server_id, night_id);
CREATE TABLE forfeits (
    server_id TEXT NOT NULL,
    event     TEXT NOT NULL,
    mark      TEXT NOT NULL,
    PRIMARY KEY (server_id, event, mark)
);
