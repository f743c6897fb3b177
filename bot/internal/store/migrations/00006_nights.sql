-- A night is a programme: each round has its own mode and length. The mode, difficulty and
-- round_length of a night now only repeat those of its first round.
-- repeat_day is empty unless the night comes weekly. calls counts the messages that call players in.
ALTER TABLE nights ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE nights ADD COLUMN description TEXT NOT NULL DEFAULT '';
ALTER TABLE nights ADD COLUMN ping_role TEXT NOT NULL DEFAULT '';
ALTER TABLE nights ADD COLUMN teams BIGINT NOT NULL DEFAULT 0;
ALTER TABLE nights ADD COLUMN zone TEXT NOT NULL DEFAULT '';
ALTER TABLE nights ADD COLUMN repeat_day TEXT NOT NULL DEFAULT '';
ALTER TABLE nights ADD COLUMN repeat_minute BIGINT NOT NULL DEFAULT 0;
ALTER TABLE nights ADD COLUMN calls BIGINT NOT NULL DEFAULT 0;
ALTER TABLE nights ADD COLUMN listed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE nights ADD COLUMN listing TEXT NOT NULL DEFAULT '';
ALTER TABLE nights ADD COLUMN listing_shows TEXT NOT NULL DEFAULT '';

-- id stays with a round's puzzle when rounds are moved. split is as game.Round.Split: rounds that
-- were played before it came keep the points that they gave.
ALTER TABLE night_rounds ADD COLUMN id TEXT NOT NULL DEFAULT '';
ALTER TABLE night_rounds ADD COLUMN mode TEXT NOT NULL DEFAULT '';
ALTER TABLE night_rounds ADD COLUMN round_length BIGINT NOT NULL DEFAULT 0;
ALTER TABLE night_rounds ADD COLUMN difficulty TEXT NOT NULL DEFAULT '';
ALTER TABLE night_rounds ADD COLUMN variant TEXT NOT NULL DEFAULT '';
ALTER TABLE night_rounds ADD COLUMN size BIGINT NOT NULL DEFAULT 0;
ALTER TABLE night_rounds ADD COLUMN split BIGINT NOT NULL DEFAULT 0;
ALTER TABLE night_rounds ADD COLUMN link TEXT NOT NULL DEFAULT '';
ALTER TABLE night_rounds ADD COLUMN picture TEXT NOT NULL DEFAULT '';
ALTER TABLE night_rounds ADD COLUMN question TEXT NOT NULL DEFAULT '';
ALTER TABLE night_rounds ADD COLUMN answer_key TEXT NOT NULL DEFAULT '';
UPDATE night_rounds SET
    id = CAST(number AS TEXT),
    mode = (SELECT n.mode FROM nights n WHERE n.server_id = night_rounds.server_id AND n.id = night_rounds.night_id),
    round_length = (SELECT n.round_length FROM nights n WHERE n.server_id = night_rounds.server_id AND n.id = night_rounds.night_id),
    difficulty = (SELECT n.difficulty FROM nights n WHERE n.server_id = night_rounds.server_id AND n.id = night_rounds.night_id);
CREATE INDEX night_rounds_live ON night_rounds (ends_at);

-- handle is the account's name, for where the display name cannot be drawn. called_in is the number
-- of the message that calls the player, and invited says that they were added to the thread.
ALTER TABLE night_players ADD COLUMN handle TEXT NOT NULL DEFAULT '';
ALTER TABLE night_players ADD COLUMN team BIGINT NOT NULL DEFAULT 0;
ALTER TABLE night_players ADD COLUMN called_in BIGINT NOT NULL DEFAULT 0;
ALTER TABLE night_players ADD COLUMN invited BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE night_acts ADD COLUMN team BIGINT NOT NULL DEFAULT 0;

-- Those who knew a round's puzzle, and are not ranked in it. told says that the host has heard of it.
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

-- The picture that a host gave as a round's puzzle, in base64.
CREATE TABLE night_pictures (
    server_id TEXT NOT NULL,
    night_id  TEXT NOT NULL,
    round     TEXT NOT NULL,
    data      TEXT NOT NULL,
    PRIMARY KEY (server_id, night_id, round),
    FOREIGN KEY (server_id, night_id) REFERENCES nights (server_id, id) ON DELETE CASCADE
);

-- The role that any host may have a night ping, and the one that the daily pings.
ALTER TABLE servers ADD COLUMN ping_role TEXT NOT NULL DEFAULT '';
ALTER TABLE daily_plans ADD COLUMN ping_role TEXT NOT NULL DEFAULT '';

-- A season that a moderator started. It lasts until the next.
CREATE TABLE seasons (
    server_id TEXT NOT NULL,
    starts_at BIGINT NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (server_id, starts_at)
);

-- What moderators have done to results. The latest sets a result's points, also when it is scored anew.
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
