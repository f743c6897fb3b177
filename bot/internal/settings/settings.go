// Package settings knows the settings of the place where a request was made, and whether the bot is there.
package settings

import (
	"context"
	"log/slog"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
)

const (
	// settingsAge is how long a change takes to reach the other processes.
	settingsAge       = 15 * time.Second
	maxCachedSettings = 4096
)

// Here are the settings that hold where a request was made.
type Here struct {
	store.Settings
	store.ChannelSettings
}

// Cache holds the servers' settings for a few seconds. It is safe for concurrent use.
type Cache struct {
	// Wait is the most that a lookup waits for the database. Change it only before the first.
	Wait time.Duration

	store   *store.Store
	log     *slog.Logger
	now     func() time.Time
	servers *lru.Cache[chat.ServerID, cached]
}

// NewCache returns an empty cache.
func NewCache(db *store.Store, log *slog.Logger, now func() time.Time) *Cache {
	servers, _ := lru.New[chat.ServerID, cached](maxCachedSettings) // Only a size below one fails.
	return &Cache{time.Second, db, log, now, servers}
}

type cached struct {
	store.Settings
	until time.Time
}

// At never fails: while the database is down it gives the last settings that it knew, or the defaults.
func (c *Cache) At(ctx context.Context, req chat.Request) Here {
	server := c.ofServer(ctx, req.Server)
	// The notice that the bot is back may have come while the database was down.
	if !server.Removed.IsZero() && !req.Visiting {
		if err := c.notePresence(ctx, req); err != nil {
			c.log.Warn("could not note that the bot is back in a server", "server", req.Server, "error", err)
		}
	}
	return Here{server, server.In(req.Channel, req.Parent)}
}

func (c *Cache) ofServer(ctx context.Context, server chat.ServerID) store.Settings {
	known, _ := c.servers.Get(server)
	if server == "" || c.now().Before(known.until) {
		return known.Settings
	}
	ctx, cancel := context.WithTimeout(ctx, c.Wait)
	defer cancel()
	fresh, err := c.store.Settings(ctx, server)
	if err != nil {
		return known.Settings
	}
	c.Keep(server, fresh)
	return fresh
}

// Keep notes settings that were just read.
func (c *Cache) Keep(server chat.ServerID, settings store.Settings) {
	c.servers.Add(server, cached{settings, c.now().Add(settingsAge)})
}
