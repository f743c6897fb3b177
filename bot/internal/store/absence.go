package store

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
)

// JoinedServers lists the servers of which the bot has been a member. Games show no such thing, since they can be
// played anywhere through User Install.
func (s *Store) JoinedServers(ctx context.Context) ([]chat.ServerID, error) {
	found := map[chat.ServerID]bool{}
	for _, table := range []string{"servers", "channels", "daily_plans", "seasons", "nights"} {
		// This jumps from server to server in the index, where DISTINCT would read every row.
		ids, err := column[chat.ServerID](ctx, s, fmt.Sprintf(`WITH RECURSIVE hops (last_id) AS (
				SELECT MIN(server_id) FROM %[1]s WHERE server_id > ''
				UNION ALL SELECT (SELECT MIN(server_id) FROM %[1]s WHERE server_id > last_id) FROM hops WHERE last_id IS NOT NULL
			) SELECT last_id FROM hops WHERE last_id IS NOT NULL`, table))
		if err != nil {
			return nil, err
		}
		for _, id := range ids {
			found[id] = true
		}
	}
	return slices.Sorted(maps.Keys(found)), nil
}
