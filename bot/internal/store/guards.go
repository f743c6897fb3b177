package store

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

// Guards is what fair play has to know before it helps someone with a puzzle.
type Guards struct {
	// Contests are as from ContestsOf, and Secrets as from Secrets.
	Contests []Contest
	Secrets  []Secret
	// InLibrary is set if some server keeps the puzzle, in whatever state.
	InLibrary bool
}

var guardsQuery = `SELECT 'contest', c.*, '' FROM (` + contestsOfUser + `) c
	UNION ALL ` + secretsQuery(`'secret', '', '', '', l.puzzle, 0, l.user_id`, "$2", "$3") + `
	UNION ALL SELECT 'kept', '', '', '', '', 0, '' WHERE EXISTS (SELECT 1 FROM library WHERE ` + sameKey("$4") + `)`

// Guards asks all of that at once, since every lookup waits for it.
func (s *Store) Guards(ctx context.Context, by Actor, key game.PuzzleKey, now time.Time) (g Guards, _ error) {
	type found struct {
		kind string
		Contest
		setter chat.UserID
	}
	fields := func(f *found) []any { return append(append([]any{&f.kind}, f.fields()...), &f.setter) }
	rows, err := all(ctx, s, fields, guardsQuery, now, by.Server, by.User.ID, key)
	if err != nil {
		return g, err
	}
	for _, row := range rows {
		switch row.kind {
		case "contest":
			g.Contests = append(g.Contests, row.Contest)
		case "secret":
			g.Secrets = append(g.Secrets, Secret{row.Puzzle, row.setter})
		default:
			g.InLibrary = true
		}
	}
	return g, nil
}
