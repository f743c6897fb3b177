-- Who has set, tested, previewed, played or had help with a puzzle. puzzle_key is a game.PuzzleKey, and mark
-- a hash of it and the user's id. user_id is empty once they have deleted their data.
CREATE TABLE known_puzzles (
    mark       TEXT NOT NULL,
    server_id  TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    puzzle_key TEXT NOT NULL,
    reason     TEXT NOT NULL,
    noted_at   BIGINT NOT NULL,
    PRIMARY KEY (mark, server_id)
);
CREATE INDEX known_puzzles_by_user ON known_puzzles (user_id);

ALTER TABLE library ADD COLUMN puzzle_key TEXT NOT NULL DEFAULT '';
CREATE INDEX library_by_key ON library (puzzle_key, server_id);

-- A daily keeps its target times if its puzzle is withdrawn.
ALTER TABLE dailies ADD COLUMN fast_target BIGINT NOT NULL DEFAULT 0;
ALTER TABLE dailies ADD COLUMN good_target BIGINT NOT NULL DEFAULT 0;
