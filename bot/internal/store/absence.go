package store

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
)

// ServersWithData lists the servers of which something is kept that needs the bot to be a member.
func (s *Store) ServersWithData(ctx context.Context) ([]chat.ServerID, error) {
	found := map[chat.ServerID]bool{}
	for _, table := range []string{"servers", "channels", "daily_plans", "games", "results", "nights"} {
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
