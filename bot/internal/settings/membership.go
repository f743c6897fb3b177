package settings

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
)

// NoteMembership starts or stops the wait after which a server's data is deleted.
func (c *Cache) NoteMembership(ctx context.Context, req chat.Request) error {
	switch req.Kind {
	case chat.Removed:
		return c.noteRemoval(ctx, req.Server, req.At)
	case chat.Listed:
		return c.noteAbsences(ctx, req)
	default:
		if err := c.store.NoteMember(ctx, req.Server); err != nil {
			return err
		}
		return c.notePresence(ctx, req)
	}
}

func (c *Cache) noteRemoval(ctx context.Context, server chat.ServerID, at time.Time) error {
	c.servers.Add(server, cached{})
	return c.store.NoteRemoval(ctx, server, at)
}

// noteAbsences catches up on removals that were made while the bot was down.
func (c *Cache) noteAbsences(ctx context.Context, req chat.Request) error {
	servers, err := c.store.JoinedServers(ctx)
	for _, server := range servers {
		if err == nil && req.Absent(server) {
			err = c.noteRemoval(ctx, server, req.At)
		}
	}
	return err
}

// notePresence also resumes the daily, which rests while the bot is away.
func (c *Cache) notePresence(ctx context.Context, req chat.Request) error {
	if removed, err := c.store.RemovedBy(ctx, req.Server, req.At); !removed {
		return err
	}
	return c.store.InTx(ctx, func(tx *store.Store) error {
		if err := tx.CancelRemoval(ctx, req.Server); err != nil {
			return err
		}
		return tx.Wake(ctx, store.DailyJob(req.Server), c.now())
	})
}
