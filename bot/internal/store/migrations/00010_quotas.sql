-- A row of servers now says that the bot has been a member. Until here, a server was taken for one that had removed
-- the bot if it had nothing but games, which may have been played through User Install. Those are kept.
DELETE FROM servers WHERE removed_at > 0 AND language = '' AND host_role = '' AND ping_role = ''
    AND server_id NOT IN (SELECT server_id FROM channels)
    AND server_id NOT IN (SELECT server_id FROM daily_plans)
    AND server_id NOT IN (SELECT server_id FROM seasons)
    AND server_id NOT IN (SELECT server_id FROM nights);

-- size is the bytes that a row counts for in the quotas. That of a game includes its log.
ALTER TABLE games ADD COLUMN size BIGINT NOT NULL DEFAULT 0;
UPDATE games SET size = 16384 + LENGTH(givens)
    + 160 * (SELECT COUNT(*) FROM turns t WHERE t.server_id = games.server_id AND t.game_id = games.id);
CREATE INDEX games_by_size ON games (server_id, size);

-- share says whose quota a row counts in. Older rows count in none, and expire as before.
ALTER TABLE kept ADD COLUMN share BIGINT NOT NULL DEFAULT -1;
ALTER TABLE kept ADD COLUMN size BIGINT NOT NULL DEFAULT 0;
CREATE INDEX kept_by_share ON kept (share, size);
