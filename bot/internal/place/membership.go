package place

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
)

// NoteMembership starts or stops the wait after which a server's data is deleted.
func (c *Cache) NoteMembership(ctx context.Context, req chat.Request) error {
	if req.Kind == chat.Removed {
		c.put(req.Server, cached{})
		return c.Store.NoteRemoval(ctx, req.Server, req.At)
	}
	return c.notePresence(ctx, req)
}

// notePresence also resumes the daily, which rests while the bot is away.
func (c *Cache) notePresence(ctx context.Context, req chat.Request) error {
	if removed, err := c.Store.RemovedBy(ctx, req.Server, req.At); !removed {
		return err
	}
	return c.Store.InTx(ctx, func(tx *store.Store) error {
		if err := tx.CancelRemoval(ctx, req.Server); err != nil {
			return err
		}
		return tx.Wake(ctx, store.DailyJob(req.Server), c.Now())
	})
}
