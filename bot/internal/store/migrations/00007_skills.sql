-- How a player is doing with a technique, in any server. drill is the last one that was counted.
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
