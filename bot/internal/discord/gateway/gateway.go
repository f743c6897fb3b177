// Package gateway keeps the bot's websockets to Discord open, and hands on their events undecoded.
//
// Each shard has a connection, which keeps one session alive over as many links as that takes. A
// link is one websocket, relayed to discordgo. The starter decides when a new session may begin.
package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/bot/internal/discord/retry"
)

// AdviceMessageContent is for an operator whose bot may not read messages.
const AdviceMessageContent = "the Message Content intent is off, so puzzles posted in servers are seen only if they mention the bot; " +
	"commands and direct messages work. To switch it on, open your application at " + rest.PortalURL +
	", choose Bot > Privileged Gateway Intents > Message Content Intent, and restart the bot"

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
	// Patience is how late the gateway may be with a handshake, a Hello or a heartbeat's answer.
	Patience time.Duration
	// IdentifySpacing is Discord's five seconds, and a margin for the network.
	IdentifySpacing time.Duration
	Reconnect       retry.Backoff
}

// LiveTiming suits the real Discord.
var LiveTiming = Timing{
	Patience:        10 * time.Second,
	IdentifySpacing: 5200 * time.Millisecond,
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

// shardGroup is what the connections of one process share.
type shardGroup struct {
	client     *Client
	starter    *starter
	shardCount int
	onEvent    func(name string, data json.RawMessage)
}

// Run keeps the shards connected until ctx ends or Discord refuses the bot for good.
func (c *Client) Run(ctx context.Context, shards Shards, readsMessages bool, onEvent func(string, json.RawMessage)) error {
	intents := baseIntents | discordgo.IntentMessageContent
	if !readsMessages {
		intents = baseIntents
	}
	var outgrown error
	for count := 0; ; {
		var info Info
		err := rest.Persist(ctx, c.Log, c.Timing.Reconnect, func() (err error) { info, err = c.Info(ctx); return err })
		if err != nil {
			return err
		}
		if outgrown != nil && info.Shards <= count {
			return outgrown
		}
		count = cmp.Or(shards.Count, max(info.Shards, 1))
		ids := shards.own(count)
		g := &shardGroup{client: c, starter: newStarter(c, info, len(ids), shards.Turn), shardCount: count, onEvent: onEvent}
		outgrown = g.run(ctx, ids, intents)
		if shards.Count != 0 || !errors.Is(outgrown, errShardCount) {
			return outgrown
		}
		c.Log.Warn("the bot has outgrown its shards, and asks Discord how many it needs", "shards", count)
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

func (g *shardGroup) run(ctx context.Context, ids []int, intents discordgo.Intent) error {
	g.client.Shards.Store(int64(len(ids)))
	group, ctx := errgroup.WithContext(ctx)
	for _, id := range ids {
		c := &connection{shardGroup: g, shard: id, intents: intents, log: g.client.Log.With("shard", id)}
		group.Go(func() error { return c.run(ctx) })
	}
	return group.Wait()
}
