// Package gateway supervises the discordgo Sessions that hold the bot's websockets.
//
// Each shard has a connection, which keeps one session alive over as many links as that takes. A
// link is one websocket. The starter decides when a new session may begin.
package gateway

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/bot/internal/discord/retry"
)

// AdviceMessageContent is for an operator whose bot may not read messages.
const AdviceMessageContent = "the Message Content intent is off, so puzzles posted in servers are seen only if they mention the bot; " +
	"commands and direct messages work. To switch it on, open your application at " + rest.PortalURL +
	", choose Bot > Privileged Gateway Intents > Message Content Intent, and restart the bot"

const baseIntents = discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages

// Client is one process's side of the gateway.
type Client struct {
	API    *rest.Client
	Log    *slog.Logger
	Timing Timing
	// Logins counts the Identifies and Resumes, by kind.
	Logins *prometheus.CounterVec
	// Shards is how many shards the process runs, and ShardsUp how many of them receive events.
	Shards, ShardsUp atomic.Int64
}

// Timing holds the gateway's waits.
type Timing struct {
	// Patience is how long a link may take to get ready.
	Patience time.Duration
	// IdentifySpacing is Discord's five seconds, and a margin for opening the socket.
	IdentifySpacing time.Duration
	Reconnect       retry.Backoff
}

// LiveTiming suits the real Discord.
var LiveTiming = Timing{
	Patience:        15 * time.Second,
	IdentifySpacing: 6 * time.Second,
	Reconnect:       retry.Backoff{First: time.Second, Longest: 30 * time.Second},
}

// Shards says which part of the gateway a process takes.
type Shards struct {
	// Count is the number of shards in all processes. With 0 it takes the number that Discord suggests, also
	// when the bot outgrows it.
	Count int
	// IDs are the shards of this process. With none it takes them all.
	IDs []int
	// Turn, if set, spaces out the Identifies of several processes.
	Turn TurnFunc
}

// Handler takes the gateway's events. It runs on a socket's reader, so it must not wait.
type Handler func(*discordgo.Session, *discordgo.Event)

// shardGroup is what the connections of one process share.
type shardGroup struct {
	client     *Client
	handle     Handler
	intents    discordgo.Intent
	starter    *starter
	shardCount int
}

// Run keeps the shards connected until ctx ends or Discord refuses the bot for good.
func (c *Client) Run(ctx context.Context, shards Shards, readsMessages bool, handle Handler) error {
	setUpLibrary()
	g := &shardGroup{client: c, handle: handle, intents: baseIntents}
	if readsMessages {
		g.intents |= discordgo.IntentMessageContent
	}
	var outgrown error
	for {
		info, err := c.Info(rest.Persistently(ctx, c.Log))
		if err != nil {
			return err
		}
		if outgrown != nil && info.Shards <= g.shardCount {
			return outgrown
		}
		g.shardCount = cmp.Or(shards.Count, max(info.Shards, 1))
		ids := shards.own(g.shardCount)
		g.starter = newStarter(c, info.SessionStartLimit.MaxConcurrency, len(ids), shards.Turn)
		outgrown = g.run(ctx, ids)
		if shards.Count != 0 || !errors.Is(outgrown, errShardCount) {
			return outgrown
		}
		c.Log.Warn("the bot has outgrown its shards, and asks Discord how many it needs", "shards", g.shardCount)
	}
}

func (s Shards) own(count int) []int {
	if len(s.IDs) > 0 {
		return s.IDs
	}
	all := make([]int, count)
	for id := range all {
		all[id] = id
	}
	return all
}

// run runs the shards, and runs them again without Message Content if Discord refuses that.
func (g *shardGroup) run(ctx context.Context, ids []int) error {
	g.client.Shards.Store(int64(len(ids)))
	group, running := errgroup.WithContext(ctx)
	for _, id := range ids {
		c := &connection{shardGroup: g, shard: id, log: g.client.Log.With("shard", id)}
		group.Go(func() error { return c.run(running) })
	}
	err := group.Wait()
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok || closed.Code != closeDisallowedIntents || g.intents == baseIntents {
		return err
	}
	g.client.Log.Warn(AdviceMessageContent)
	g.intents = baseIntents
	return g.run(ctx, ids)
}
