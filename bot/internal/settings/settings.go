// Package settings knows the settings of the place where a request was made, and whether the bot is there.
package settings

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
)

const (
	// settingsAge is how long a change takes to reach the other processes.
	settingsAge = 15 * time.Second
	// settingsWait is the most that a lookup waits for the database.
	settingsWait      = time.Second
	maxCachedSettings = 4096
)

// Here are the settings that hold where a request was made.
type Here struct {
	store.Settings
	store.ChannelSettings
}

// Cache holds the servers' settings for a few seconds. It is safe for concurrent use.
type Cache struct {
	Store *store.Store
	Log   *slog.Logger
	Now   func() time.Time

	mu      sync.Mutex
	servers map[chat.ServerID]cached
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
			c.Log.Warn("could not note that the bot is back in a server", "server", req.Server, "error", err)
		}
	}
	return Here{server, server.In(req.Channel, req.Parent)}
}

func (c *Cache) ofServer(ctx context.Context, server chat.ServerID) store.Settings {
	c.mu.Lock()
	known := c.servers[server]
	c.mu.Unlock()
	if server == "" || c.Now().Before(known.until) {
		return known.Settings
	}
	ctx, cancel := context.WithTimeout(ctx, settingsWait)
	defer cancel()
	fresh, err := c.Store.Settings(ctx, server)
	if err != nil {
		return known.Settings
	}
	c.Keep(server, fresh)
	return fresh
}

// Keep notes settings that were just read.
func (c *Cache) Keep(server chat.ServerID, settings store.Settings) {
	c.put(server, cached{settings, c.Now().Add(settingsAge)})
}

func (c *Cache) put(server chat.ServerID, settings cached) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.servers == nil || len(c.servers) >= maxCachedSettings {
		c.servers = map[chat.ServerID]cached{}
	}
	c.servers[server] = settings
}
