package lookup

import (
	"context"
	"encoding/json"
	"errors"

	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// question is what is asked beside a position. It is stored as JSON, and holds none of the player's own words.
type question struct {
	Claim *claim.Claim `json:",omitempty"`
	// Easier asks for the reason by easier techniques, in place of the shortest.
	Easier bool `json:",omitempty"`

	Technique technique.ID  `json:",omitempty"`
	FishSize  int           `json:",omitempty"`
	Cell      *variant.Cell `json:",omitempty"`
	All       bool          `json:",omitempty"`
	// Unnamed keeps Cell from being named, as finding it is the player's task.
	Unnamed bool `json:",omitempty"`
	// Removed is what the hints before this one have removed, and Before leads back to the last of them.
	Removed []variant.Candidate `json:",omitempty"`
	Before  *puzzle.Target      `json:",omitempty"`
}

func (a *question) isPlain() bool {
	return a.Claim == nil && a.Technique == "" && a.Cell == nil && !a.All && a.Before == nil
}

// asking returns a query with a question. Only one that asks something needs the store.
func (c *commands) asking(ctx context.Context, q puzzle.Query, a question) (puzzle.Query, error) {
	q.Question = ""
	if a.isPlain() {
		return q, nil
	}
	data, err := json.Marshal(a)
	if err == nil {
		q.Question, err = c.Puzzles.Keep(ctx, data)
	}
	return q, err
}

func (c *commands) questionOf(ctx context.Context, q *asked) (a question, err error) {
	if q.Question == "" {
		return a, nil
	}
	data, err := c.Puzzles.Store.Kept(ctx, q.Question, c.Puzzles.Now())
	switch {
	case errors.Is(err, store.ErrNotFound):
		return a, q.Refuse(locale.Expired)
	case err == nil && json.Unmarshal(data, &a) != nil:
		return a, q.Refuse(locale.Outdated)
	}
	return a, err
}
