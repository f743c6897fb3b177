package store

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

// inSealedRound holds for an act, called a, of which its player must not learn yet whether it was right.
func inSealedRound() string {
	sealed := modesWhere(func(m *game.Mode) bool { return m.Sealed })
	return `EXISTS (SELECT 1 FROM night_rounds r WHERE r.server_id = a.server_id AND r.night_id = a.night_id AND r.number = a.round
		AND r.state <> '` + string(game.Closed) + `' AND r.mode IN (` + sealed + `))`
}

// sealer returns a function that hides, in a player's exported act, an outcome that is still a secret. It asks
// for those that are not, so that an act which comes in between is hidden too.
func (s *Store) sealer(ctx context.Context, user chat.UserID) (func(act Record), error) {
	type key struct {
		night    string
		sequence int64
	}
	open, err := all(ctx, s, func(k *key) []any { return []any{&k.night, &k.sequence} },
		`SELECT night_id, sequence FROM night_acts a WHERE user_id = $1 AND NOT `+inSealedRound(), user)
	known := map[key]bool{}
	for _, k := range open {
		known[k] = true
	}
	return func(act Record) {
		night, _ := act["night_id"].(string)
		if sequence, _ := act["sequence"].(int64); !known[key{night, sequence}] {
			act["outcome"] = "sealed"
		}
	}, err
}

// modesWhere lists the names of some modes, as SQL.
func modesWhere(wanted func(*game.Mode) bool) string {
	var modes []string
	for _, m := range game.Modes() {
		if wanted(m) {
			modes = append(modes, "'"+string(m.Name)+"'")
		}
	}
	return strings.Join(modes, ", ")
}
