package store

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

// inSealedRound holds for an act, called a, of which its player must not learn yet whether it was right.
func inSealedRound() string {
	var modes []string
	for _, m := range game.Modes() {
		if m.Sealed {
			modes = append(modes, "'"+string(m.Name)+"'")
		}
	}
	return `EXISTS (SELECT 1 FROM night_rounds r WHERE r.server_id = a.server_id AND r.night_id = a.night_id AND r.number = a.round
		AND r.state <> '` + string(game.Closed) + `' AND r.mode IN (` + strings.Join(modes, ", ") + `))`
}

// sealOutcomes hides, in a player's exported acts, the outcomes that are still a secret. It asks
// for those that are not, so that an act which comes in between is hidden too.
func (s *Store) sealOutcomes(ctx context.Context, user chat.UserID, acts []Record) error {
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
	for _, act := range acts {
		night, _ := act["night_id"].(string)
		if sequence, _ := act["sequence"].(int64); !known[key{night, sequence}] {
			act["outcome"] = "sealed"
		}
	}
	return err
}
