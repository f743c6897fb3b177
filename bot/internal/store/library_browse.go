package store

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/solver"
)

// Browse says which page of a library someone wants. What is empty narrows nothing.
type Browse struct {
	Server     chat.ServerID
	Reader     chat.UserID
	Rule       string
	Difficulty solver.Difficulty
	Setter     chat.UserID
	Unsolved   bool
	// Before is the number of the last puzzle of the page before.
	Before int
}

// Listed is a line of a page.
type Listed struct {
	Card
	Solvers int
	// Solved is set if the reader is one of them.
	Solved bool
}

func shelfOf(rule string, difficulty solver.Difficulty) string {
	return rule + "/" + string(difficulty)
}

func (s *Store) shelve(ctx context.Context, c Card) error {
	for _, rule := range append(c.RuleNames(), "") {
		for _, difficulty := range slices.Compact([]solver.Difficulty{c.Difficulty, ""}) {
			_, err := s.exec(ctx, `INSERT INTO library_shelves (server_id, shelf, number) VALUES ($1, $2, $3)`,
				c.Server, shelfOf(rule, difficulty), c.Number)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// listedFor holds for the puzzles, called l, that the reader in $2 finds in a list.
const listedFor = `(l.state IN ('open', 'testing') OR l.user_id = $2)`

// Browse returns a page of a library, the newest first. Its cost does not grow with the library.
func (s *Store) Browse(ctx context.Context, b Browse, most int) ([]Listed, error) {
	const (
		solves = `FROM library_solves v WHERE v.server_id = l.server_id AND v.number = l.number`
		// For EXISTS, PostgreSQL would read all that the reader has ever solved.
		solved = `((SELECT COUNT(*) ` + solves + ` AND v.user_id = $2) > 0)`
	)
	args := []any{b.Server, b.Reader, shelfOf(b.Rule, b.Difficulty), cmp.Or(b.Before, math.MaxInt32)}
	// CROSS JOIN has SQLite start from the table on its left.
	from, order, conditions := `library_shelves s CROSS JOIN library l`, `s.number`, listedFor
	if b.Setter != "" {
		from, order, args = `library l CROSS JOIN library_shelves s`, `l.number`, append(args, b.Setter)
		conditions += ` AND l.user_id = $5`
	}
	if b.Unsolved {
		conditions += ` AND l.user_id <> $2 AND NOT ` + solved
	}
	// With a placeholder for the limit, PostgreSQL would plan the query anew each time.
	return all(ctx, s, func(l *Listed) []any { return append(l.fields(), &l.Solvers, &l.Solved) },
		`SELECT `+cardColumns+`, (SELECT COUNT(*) `+solves+`), `+solved+` FROM `+from+`
		WHERE s.server_id = $1 AND s.shelf = $3 AND s.number < $4 AND l.server_id = $1 AND l.number = s.number
		AND l.number < $4 AND `+conditions+` ORDER BY `+order+` DESC LIMIT `+strconv.Itoa(most), args...)
}

// EntryTitled returns the number of the newest puzzle that a reader finds by a part of its title.
// A whole title comes first.
func (s *Store) EntryTitled(ctx context.Context, reader Actor, title string) (number int, err error) {
	key := game.KeyOf(title) // It has none of the signs that LIKE acts on.
	if key == "" {
		return 0, ErrNotFound
	}
	err = s.one(ctx, `SELECT number FROM library l WHERE server_id = $1 AND `+listedFor+` AND title_key LIKE $3
		ORDER BY title_key = $4 DESC, number DESC LIMIT 1`,
		reader.Server, reader.User.ID, "%"+key+"%", key).scan(&number)
	return number, err
}
