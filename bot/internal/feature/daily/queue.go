package daily

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// drawDaily makes the first puzzle of the library's queue a daily, and reports whether there was one.
func (c *commands) drawDaily(ctx context.Context, d store.Daily) (drawn bool, err error) {
	if err := c.Store.SettleLibrary(ctx, d.Server, c.Now()); err != nil {
		return false, err
	}
	err = c.Store.InLibrary(ctx, d.Server, func(tx *store.Store) error {
		e, err := tx.DrawDaily(ctx, d.Server, d.Day)
		if err != nil {
			return err
		}
		d.Entry, d.Puzzle, d.Difficulty, d.Targets = e.Number, e.Puzzle, e.Difficulty, e.Targets
		return tx.SaveDaily(ctx, d)
	})
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	// What SaveDaily has told came before anyone else could read the daily.
	c.Store.Publish(store.ContestTopic, string(d.Server))
	return err == nil, err
}

func kindOf(say locale.Voice, d store.Daily) string {
	if d.Entry == 0 {
		return reply.Dealt(say, game.KindOf(d.Puzzle), d.Difficulty)
	}
	return say.PuzzleKind(d.Puzzle.Rows, reply.RuleTags(d.Puzzle), d.Difficulty)
}

// credit names a daily's setter. It is empty for one that was dealt, or has been withdrawn.
func credit(say locale.Voice, card store.Card) string {
	if card.Number == 0 {
		return ""
	}
	return reply.Byline(say, card)
}
