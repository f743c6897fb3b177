-- A filled database with all eight migrations of e91f885, in SQL that both engines take. Never change it.
-- That release wrote it against the stand-in for Discord. Ids were then given names, and a row was added to each of
-- daily_stock, forfeits, seasons and corrections. "gone" has removed the bot. "away" never had it: its games were
-- played through User Install, and are marked for deletion all the same.

CREATE TABLE schema_version (version BIGINT NOT NULL);
INSERT INTO schema_version VALUES (8);

CREATE TABLE kept (
    hash    TEXT PRIMARY KEY,
    data    TEXT NOT NULL,
    used_at BIGINT NOT NULL
);
CREATE INDEX kept_by_use ON kept (used_at);
INSERT INTO kept VALUES ('yCzbvl07ZAL-IT0t', 'eyJDbGFpbSI6eyJDYW5kaWRhdGVzIjpbeyJDZWxsIjoyLCJEaWdpdCI6MX1dLCJQbGFjZWQiOmZhbHNlLCJQYXR0ZXJuIjp7IlRlY2huaXF1ZSI6IiIsIkNlbGxzIjpudWxsLCJIb3VzZXMiOm51bGwsIkRpZ2l0cyI6MH19fQ==', 1798747061989);
INSERT INTO kept VALUES ('JpLI1hblf6wQnelJ', 'H4sIAAAAAAAA/+xSMQrDMAzc+wzNJtSSpuwdW7oHD8WYxDSNwUlaSMjfiyI6l3ZNpEG6O53hwDNcx2lqA5Qz9HFaZ06vHko24FM7Pjrdm1g3oR+g5MVAHZ9BeLBIXEgRW1wXtAUVSinxW4GBHOqY5PWqgmy9Fcp6lIGK0CM4s6qkKitNOlhV0mtSLyvij5f0mtTLili8bjFw6oYcg0T8I8TXiOdbvkvAo9l7w+0MXNIQ9p+w+XbL4R0AAP//P61PMYoFAAA=', 1798747062022);

CREATE TABLE servers (
    server_id  TEXT PRIMARY KEY,
    language   TEXT NOT NULL DEFAULT '',
    host_role  TEXT NOT NULL DEFAULT '',
    removed_at BIGINT NOT NULL DEFAULT 0
, ping_role TEXT NOT NULL DEFAULT '');
CREATE INDEX servers_by_removal ON servers (removed_at) WHERE removed_at > 0;
INSERT INTO servers VALUES ('home', 'en', '', 0, '');
INSERT INTO servers VALUES ('gone', 'de', '', 1798747082217, '');
INSERT INTO servers VALUES ('away', '', '', 1798747082217, '');

CREATE TABLE channels (
    server_id  TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    posted     TEXT NOT NULL,
    pictures   TEXT NOT NULL, variants TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (server_id, channel_id)
);
INSERT INTO channels VALUES ('home', '1588285036547801090', 'open', '', '');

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
INSERT INTO results VALUES ('away', 'play', 'E8ZxTHAOEUsm-Jta', 'ada', 1798747062054, 0, 0, 23, 0);
INSERT INTO results VALUES ('home', 'night', 'played', 'bo', 1798747066993, 15, 1, 2139, 0);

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
    finished_at BIGINT NOT NULL DEFAULT 0, channel_id TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (server_id, id)
);
CREATE INDEX games_by_user ON games (user_id, server_id, touched_at);
CREATE INDEX games_by_age ON games (touched_at);
INSERT INTO games VALUES ('home', 'SZvOEhqNqIMtILUl', 'ada', '', '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79', '', '', 1798747061918, 1798747061947, 0, '1588285036547801090');
INSERT INTO games VALUES ('gone', 'czTjIrnf9BtifORE', 'ada', '', '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79', '', '', 1798747062006, 1798747062006, 0, '1588285038141636611');
INSERT INTO games VALUES ('away', 'E8ZxTHAOEUsm-Jta', 'ada', '', '{"size":{"rows":4,"columns":4,"highest":4},"givens":"1234.....3412.....21.3......32...................................................","regions":[["r1c1","r1c2","r2c1","r2c2"],["r1c3","r1c4","r2c3","r2c4"],["r3c1","r3c2","r4c1","r4c2"],["r3c3","r3c4","r4c3","r4c4"]],"answer":"1234.....3412.....2143.....4321.................................................."}', '', '', 1798747062031, 1798747062054, 1798747062054, '1588285038141636610');
INSERT INTO games VALUES ('away', 'T4TR_O6CU2_8oD81', 'ada', '', '{"size":{"rows":4,"columns":4,"highest":4},"givens":"1234.....3412.....21.3......32...................................................","regions":[["r1c1","r1c2","r2c1","r2c2"],["r1c3","r1c4","r2c3","r2c4"],["r3c1","r3c2","r4c1","r4c2"],["r3c3","r3c4","r4c3","r4c4"]],"answer":"1234.....3412.....2143.....4321.................................................."}', '', '', 1798747062065, 1798747062086, 0, '1588285038141636610');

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
INSERT INTO turns VALUES ('home', 'SZvOEhqNqIMtILUl', 'ada', 0, '1588285037910949890', 'hint');
INSERT INTO turns VALUES ('away', 'E8ZxTHAOEUsm-Jta', 'ada', 0, 'web-ada-a', 'r3c3=4 r4c1=4 r4c4=1');
INSERT INTO turns VALUES ('away', 'T4TR_O6CU2_8oD81', 'ada', 0, 'web-ada-a', 'r3c3=4');
INSERT INTO turns VALUES ('away', 'T4TR_O6CU2_8oD81', 'ada', 1, 'web-ada-b', 'r4c1=4');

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
, ping_role TEXT NOT NULL DEFAULT '', variant TEXT NOT NULL DEFAULT '', size BIGINT NOT NULL DEFAULT 0);
CREATE INDEX daily_plans_by_user ON daily_plans (user_id);
INSERT INTO daily_plans VALUES ('home', '1588285036547801090', 'ada', 1197, 'UTC', 'medium', 'en-US', TRUE, FALSE, '', 'killer', 0);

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
CREATE INDEX dailies_by_close ON dailies (server_id, closes_at);
INSERT INTO dailies VALUES ('home', '2026-12-31', 1, '{"size":{"rows":9,"columns":9,"highest":9},"givens":".................................................................................","regions":[["r1c1","r1c2","r1c3","r2c1","r2c2","r2c3","r3c1","r3c2","r3c3"],["r1c4","r1c5","r1c6","r2c4","r2c5","r2c6","r3c4","r3c5","r3c6"],["r1c7","r1c8","r1c9","r2c7","r2c8","r2c9","r3c7","r3c8","r3c9"],["r4c1","r4c2","r4c3","r5c1","r5c2","r5c3","r6c1","r6c2","r6c3"],["r4c4","r4c5","r4c6","r5c4","r5c5","r5c6","r6c4","r6c5","r6c6"],["r4c7","r4c8","r4c9","r5c7","r5c8","r5c9","r6c7","r6c8","r6c9"],["r7c1","r7c2","r7c3","r8c1","r8c2","r8c3","r9c1","r9c2","r9c3"],["r7c4","r7c5","r7c6","r8c4","r8c5","r8c6","r9c4","r9c5","r9c6"],["r7c7","r7c8","r7c9","r8c7","r8c8","r8c9","r9c7","r9c8","r9c9"]],"rules":[{"id":"killer","cells":["r1c1","r1c2","r2c1"],"value":7},{"id":"killer","cells":["r8c9","r9c9"],"value":11},{"id":"killer","cells":["r1c9","r2c9"],"value":8},{"id":"killer","cells":["r3c9","r4c9"],"value":3},{"id":"killer","cells":["r1c3","r2c3"],"value":14},{"id":"killer","cells":["r2c2","r3c2"],"value":12},{"id":"killer","cells":["r3c1","r4c1"],"value":13},{"id":"killer","cells":["r4c2","r4c3"],"value":11},{"id":"killer","cells":["r2c4","r3c3","r3c4"],"value":11},{"id":"killer","cells":["r1c4","r1c5","r1c6"],"value":17},{"id":"killer","cells":["r2c5","r2c6"],"value":16},{"id":"killer","cells":["r5c1","r6c1"],"value":10},{"id":"killer","cells":["r1c7","r2c7"],"value":9},{"id":"killer","cells":["r1c8","r2c8","r3c8"],"value":19},{"id":"killer","cells":["r4c8","r5c7","r5c8"],"value":10},{"id":"killer","cells":["r5c9","r6c9","r7c9"],"value":23},{"id":"killer","cells":["r4c6","r4c7"],"value":11},{"id":"killer","cells":["r3c5","r3c6","r3c7"],"value":16},{"id":"killer","cells":["r4c4","r4c5"],"value":10},{"id":"killer","cells":["r6c2","r7c1","r7c2"],"value":20},{"id":"killer","cells":["r5c2","r5c3"],"value":11},{"id":"killer","cells":["r6c3","r7c3","r7c4"],"value":13},{"id":"killer","cells":["r5c4","r6c4"],"value":7},{"id":"killer","cells":["r8c1","r8c2","r9c1","r9c2"],"value":20},{"id":"killer","cells":["r8c3","r8c4"],"value":10},{"id":"killer","cells":["r9c3","r9c4"],"value":8},{"id":"killer","cells":["r8c5","r9c5"],"value":13},{"id":"killer","cells":["r9c6","r9c7"],"value":12},{"id":"killer","cells":["r8c8","r9c8"],"value":10},{"id":"killer","cells":["r6c8","r7c7","r7c8"],"value":15},{"id":"killer","cells":["r8c6","r8c7"],"value":6},{"id":"killer","cells":["r6c6","r6c7"],"value":11},{"id":"killer","cells":["r6c5","r7c5","r7c6"],"value":11},{"id":"killer","cells":["r5c5","r5c6"],"value":7}],"answer":"216458793438179265597362841865917432729534618341286579974821356683795124152643987","drawings":[{"over":true,"cage":{"cells":[0,1,9],"label":"7"}},{"over":true,"cage":{"cells":[71,80],"label":"11"}},{"over":true,"cage":{"cells":[8,17],"label":"8"}},{"over":true,"cage":{"cells":[26,35],"label":"3"}},{"over":true,"cage":{"cells":[2,11],"label":"14"}},{"over":true,"cage":{"cells":[10,19],"label":"12"}},{"over":true,"cage":{"cells":[18,27],"label":"13"}},{"over":true,"cage":{"cells":[28,29],"label":"11"}},{"over":true,"cage":{"cells":[12,20,21],"label":"11"}},{"over":true,"cage":{"cells":[3,4,5],"label":"17"}},{"over":true,"cage":{"cells":[13,14],"label":"16"}},{"over":true,"cage":{"cells":[36,45],"label":"10"}},{"over":true,"cage":{"cells":[6,15],"label":"9"}},{"over":true,"cage":{"cells":[7,16,25],"label":"19"}},{"over":true,"cage":{"cells":[34,42,43],"label":"10"}},{"over":true,"cage":{"cells":[44,53,62],"label":"23"}},{"over":true,"cage":{"cells":[32,33],"label":"11"}},{"over":true,"cage":{"cells":[22,23,24],"label":"16"}},{"over":true,"cage":{"cells":[30,31],"label":"10"}},{"over":true,"cage":{"cells":[46,54,55],"label":"20"}},{"over":true,"cage":{"cells":[37,38],"label":"11"}},{"over":true,"cage":{"cells":[47,56,57],"label":"13"}},{"over":true,"cage":{"cells":[39,48],"label":"7"}},{"over":true,"cage":{"cells":[63,64,72,73],"label":"20"}},{"over":true,"cage":{"cells":[65,66],"label":"10"}},{"over":true,"cage":{"cells":[74,75],"label":"8"}},{"over":true,"cage":{"cells":[67,76],"label":"13"}},{"over":true,"cage":{"cells":[77,78],"label":"12"}},{"over":true,"cage":{"cells":[70,79],"label":"10"}},{"over":true,"cage":{"cells":[52,60,61],"label":"15"}},{"over":true,"cage":{"cells":[68,69],"label":"6"}},{"over":true,"cage":{"cells":[50,51],"label":"11"}},{"over":true,"cage":{"cells":[49,58,59],"label":"11"}},{"over":true,"cage":{"cells":[40,41],"label":"7"}}]}', 'medium', 1798833420000, TRUE);

CREATE TABLE daily_stock (
    day        TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    givens     TEXT NOT NULL,
    PRIMARY KEY (day, difficulty)
);
INSERT INTO daily_stock VALUES ('2026-12-31', 'easy', '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79');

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
CREATE INDEX outbox_by_due ON outbox (kind, due_at);
INSERT INTO outbox VALUES ('prune-outbox', '', '', 1798750661838, 253370764800000, '', 0, 1798747061838);
INSERT INTO outbox VALUES ('expire', '', '', 1798750662087, 253370764800000, '', 0, 1798747062096);
INSERT INTO outbox VALUES ('daily', 'home', '', 1798833420000, 253370764800000, '', 0, 1798747062114);
INSERT INTO outbox VALUES ('night-deal', 'home', 'played', 253370764800000, 253370764800000, '', 0, 1798747067127);
INSERT INTO outbox VALUES ('night-announce', 'home', 'played', 253370764800000, 253370764800000, '', 0, 1798747068277);
INSERT INTO outbox VALUES ('night-round', 'home', 'played/1', 253370764800000, 253370764800000, '', 0, 1798747068764);
INSERT INTO outbox VALUES ('night-invite', 'home', 'played', 253370764800000, 253370764800000, '', 0, 1798747067109);
INSERT INTO outbox VALUES ('night-recap', 'home', 'played', 253370764800000, 253370764800000, '', 0, 1798747071365);
INSERT INTO outbox VALUES ('night-deal', 'home', 'booked', 253370764800000, 253370764800000, '', 0, 1798747079185);
INSERT INTO outbox VALUES ('night-announce', 'home', 'booked', 1798919819047, 253370764800000, '', 0, 1798747080408);
INSERT INTO outbox VALUES ('night-round', 'home', 'booked/1', 1798919879047, 253370764800000, '', 0, 1798747080561);
INSERT INTO outbox VALUES ('night-invite', 'home', 'booked', 253370764800000, 253370764800000, '', 0, 1798747080417);

CREATE TABLE posts (
    server_id  TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    post_key   TEXT NOT NULL,
    message_id TEXT NOT NULL,
    digest     TEXT NOT NULL,
    posted_at  BIGINT NOT NULL,
    PRIMARY KEY (server_id, channel_id, post_key)
);
CREATE INDEX posts_by_message ON posts (message_id);
CREATE INDEX posts_by_age ON posts (posted_at);
INSERT INTO posts VALUES ('home', '1588285036547801090', 'daily:1588285036547801090:2026-12-31', '1588285038590427136', '4mSnnwK-5TKqZhTl', 1798747062113);
INSERT INTO posts VALUES ('home', '1588285036547801090', 'night/played/announcement/', '1588285044034633728', 'xMpehW1BFZ3KdCPK', 1798747063408);
INSERT INTO posts VALUES ('home', '1588285044034633728', 'night/played/1/puzzle/0', '1588285050145734656', 'ueiZuJtdQpMavxzh', 1798747064869);
INSERT INTO posts VALUES ('home', '1588285044034633728', 'night/played/1/standings', '1588285055585746944', 'SSEexnBIOomljLge', 1798747066162);
INSERT INTO posts VALUES ('home', '1588285044034633728', 'night/played/recap/0', '1588285071943532544', 'OwFgI6WmZ7x8kCQr', 1798747070062);
INSERT INTO posts VALUES ('home', '1588285044034633728', 'night/played/1/key-step', '1588285077396127744', 'XZBdKoZCSuz2z1wu', 1798747071362);
INSERT INTO posts VALUES ('home', '1588285036547801090', 'night/booked/announcement/', '1588285109893595136', 'nvrbTjvIJcFf5bjn', 1798747079110);

CREATE TABLE channel_turns (
    channel_id TEXT PRIMARY KEY,
    taken_at   BIGINT NOT NULL
);
INSERT INTO channel_turns VALUES ('1588285036547801090', 1798747080406);
INSERT INTO channel_turns VALUES ('1588285044034633728', 1798747071361);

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
    trouble         TEXT NOT NULL, title TEXT NOT NULL DEFAULT '', description TEXT NOT NULL DEFAULT '', ping_role TEXT NOT NULL DEFAULT '', teams BIGINT NOT NULL DEFAULT 0, zone TEXT NOT NULL DEFAULT '', repeat_day TEXT NOT NULL DEFAULT '', repeat_minute BIGINT NOT NULL DEFAULT 0, calls BIGINT NOT NULL DEFAULT 0, listed BOOLEAN NOT NULL DEFAULT FALSE, listing TEXT NOT NULL DEFAULT '', listing_shows TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (server_id, id)
);
CREATE INDEX nights_by_user ON nights (user_id);
INSERT INTO nights VALUES ('home', 'played', 'ada', '1588285036547801090', '1588285044034633728', '1588285044034633728', '1588285044034633728', 'race', '', 'en', 1200000, 1798747062094, 'ended', '', '', '', '', 0, 'UTC', '', 0, 0, FALSE, '', '');
INSERT INTO nights VALUES ('home', 'booked', 'ada', '1588285036547801090', '1588285109893595136', '1588285109893595136', '1588285109893595136', 'race', '', 'en', 1200000, 1798747079045, 'on', '', '', '', '', 0, 'UTC', '', 0, 0, FALSE, '', '');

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
    anchor    BIGINT NOT NULL, id TEXT NOT NULL DEFAULT '', mode TEXT NOT NULL DEFAULT '', round_length BIGINT NOT NULL DEFAULT 0, difficulty TEXT NOT NULL DEFAULT '', variant TEXT NOT NULL DEFAULT '', size BIGINT NOT NULL DEFAULT 0, split BIGINT NOT NULL DEFAULT 0, link TEXT NOT NULL DEFAULT '', picture TEXT NOT NULL DEFAULT '', question TEXT NOT NULL DEFAULT '', answer_key TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (server_id, night_id, number),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);
CREATE INDEX night_rounds_by_end ON night_rounds (server_id, ends_at);
CREATE INDEX night_rounds_live ON night_rounds (ends_at);
INSERT INTO night_rounds VALUES ('home', 'played', 1, 'closed', '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79', '534678912672195348198342567859761423426853791713924856961537284287419635345286179', '...6.8..................5........................................................', 384, 1798747062097, 1798747064854, 1798747067004, 0, 0, 'played.0', 'race', 1200000, '', '', 0, 1, '', '', '', '');
INSERT INTO night_rounds VALUES ('home', 'booked', 1, 'ready', '{"size":{"rows":9,"columns":9,"highest":9},"givens":".................................................................................","unread":true}', '.................................................................................', '.................................................................................', 0, 1798919879047, 0, 0, 0, 0, 'booked.0', 'race', 1200000, '', '', 0, 0, '', 'puzzle.gif', '', '123');

CREATE TABLE night_players (
    server_id    TEXT NOT NULL,
    night_id     TEXT NOT NULL,
    user_id      TEXT NOT NULL,
    name         TEXT NOT NULL,
    disqualified BOOLEAN NOT NULL, handle TEXT NOT NULL DEFAULT '', team BIGINT NOT NULL DEFAULT 0, called_in BIGINT NOT NULL DEFAULT 0, invited BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, night_id, user_id),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);
CREATE INDEX night_players_by_user ON night_players (user_id);
INSERT INTO night_players VALUES ('home', 'played', '1588285059008299008', 'cy', FALSE, 'cy', 0, 0, FALSE);
INSERT INTO night_players VALUES ('home', 'played', 'bo', 'bo', FALSE, 'bo', 0, 0, FALSE);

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
    typed       BOOLEAN NOT NULL, team BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, night_id, sequence),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);
CREATE INDEX night_acts_by_user ON night_acts (user_id, server_id, night_id);
INSERT INTO night_acts VALUES ('home', 'played', 1, 1, 'bo', '1588285059075407873', 1798747066993, 'right', 0, 0, '', FALSE, 0);

CREATE TABLE forfeits (
    server_id TEXT NOT NULL,
    event     TEXT NOT NULL,
    mark      TEXT NOT NULL,
    PRIMARY KEY (server_id, event, mark)
);
INSERT INTO forfeits VALUES ('home', 'booked', 'bWFyay1vZi1hLXBs');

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
INSERT INTO passes VALUES ('OOoAGr60Ww2pNsZ_', 'away', '1588285038141636610', 'ada', 'ada', 'ada', 'en', 'game', 'E8ZxTHAOEUsm-Jta', 0, 1798833462045);
INSERT INTO passes VALUES ('x5YWoqtsFNQatWE5', 'away', '1588285038141636610', 'ada', 'ada', 'ada', 'en', 'game', 'T4TR_O6CU2_8oD81', 0, 1798833462075);
INSERT INTO passes VALUES ('SuWUm-W8bPL7JYFt', 'home', '1588285044034633728', '1588285059008299008', 'cy', 'cy', 'en', 'round', 'played', 1, 1798833466981);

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
INSERT INTO round_turns VALUES ('home', 'played', 1, '1588285059008299008', 0, 'web-1588285059008299008-a', 'r1c3=4', 1);

CREATE TABLE night_insiders (
    server_id TEXT NOT NULL,
    night_id  TEXT NOT NULL,
    round     TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    reason    TEXT NOT NULL,
    told      BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, night_id, round, user_id),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);
CREATE INDEX night_insiders_by_user ON night_insiders (user_id);
INSERT INTO night_insiders VALUES ('home', 'played', 'played.0', 'ada', 'brought', FALSE);
INSERT INTO night_insiders VALUES ('home', 'booked', 'booked.0', 'ada', 'brought', FALSE);

CREATE TABLE night_pictures (
    server_id TEXT NOT NULL,
    night_id  TEXT NOT NULL,
    round     TEXT NOT NULL,
    data      TEXT NOT NULL,
    PRIMARY KEY (server_id, night_id, round),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);
INSERT INTO night_pictures VALUES ('home', 'booked', 'booked.0', 'R0lGODlhAQABAAAAADs=');

CREATE TABLE seasons (
    server_id TEXT NOT NULL,
    starts_at BIGINT NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (server_id, starts_at)
);
INSERT INTO seasons VALUES ('home', 1798747000000, 'Winter');

CREATE TABLE corrections (
    server_id  TEXT NOT NULL,
    request_id TEXT NOT NULL,
    kind       TEXT NOT NULL,
    event      TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    made_by    TEXT NOT NULL,
    made_at    BIGINT NOT NULL,
    earned_at  BIGINT NOT NULL,
    was        BIGINT NOT NULL,
    points     BIGINT NOT NULL,
    reason     TEXT NOT NULL,
    PRIMARY KEY (server_id, request_id)
);
CREATE INDEX corrections_by_user ON corrections (user_id, server_id);
CREATE INDEX corrections_by_moderator ON corrections (made_by);
INSERT INTO corrections VALUES ('home', '7', 'night', 'played', 'bo', 'ada', 1798747080000, 1798747066993, 15, 15, 'checked');

CREATE TABLE skills (
    user_id   TEXT NOT NULL,
    technique TEXT NOT NULL,
    hints     BIGINT NOT NULL,
    misses    BIGINT NOT NULL,
    streak    BIGINT NOT NULL,
    due_at    BIGINT NOT NULL,
    drill     BIGINT NOT NULL,
    PRIMARY KEY (user_id, technique)
);
CREATE INDEX skills_by_due ON skills (due_at);
INSERT INTO skills VALUES ('ada', 'hidden-single', 1, 0, 0, 1798747061962, -1);
