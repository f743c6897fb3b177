package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/bot/internal/discord/retry"
)

// The gateway's close codes that call for more than a reconnect.
const (
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeSessionTimedOut   = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeInvalidIntents    = 4013
	closeDisallowedIntents = 4014
)

const (
	// MaxResumes is how often in a row a session may fail to resume before it is given up.
	MaxResumes = 5
	// A link that worked is replaced at once, unless that keeps happening.
	linkPace  = 5 * time.Second
	linkBurst = 20
)

var errShardCount = errors.New("the bot needs another number of shards for its servers")

// connection supervises one shard's Session, over as many links as that takes.
type connection struct {
	*shardGroup
	shard   int
	log     *slog.Logger
	session *discordgo.Session // nil if there is none to resume
	resumes int                // tried since the session last had a working link
}

// run stays connected until ctx ends or Discord refuses the bot for good.
func (c *connection) run(ctx context.Context) error {
	pace := rate.NewLimiter(rate.Every(linkPace), linkBurst)
	for failures := 1; ; failures++ {
		worked, cause := c.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := refusal(cause); err != nil {
			return err
		}
		if worked {
			failures, c.resumes = 0, 0
		}
		wait := max(c.client.Timing.Reconnect.After(failures), pace.Reserve().Delay())
		c.log.Warn("lost the connection to Discord, reconnecting", "cause", c.client.API.Redact(cause.Error()), "in", wait)
		if err := retry.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// connect resumes the session or starts one, and returns when its link has ended.
func (c *connection) connect(ctx context.Context) (worked bool, cause error) {
	if c.session != nil && c.resumes < MaxResumes {
		c.resumes++
		c.client.Logins.WithLabelValues("resume").Inc()
		return c.follow(ctx, newLink(c.client, c.session, func() bool { return false }))
	}
	c.resumes = 0 // If Discord cannot be reached at all, the session deserves another try.
	if err := c.starter.admit(ctx, c.shard); err != nil {
		return false, err
	}
	c.session = nil
	var sent atomic.Bool
	return c.follow(ctx, newLink(c.client, c.newSession(), func() bool {
		first := !sent.Swap(true)
		if first {
			c.starter.count()
		}
		return first
	}))
}

func (c *connection) newSession() *discordgo.Session {
	s := c.client.API.NewSession()
	s.Identify.Shard = &[2]int{c.shard, c.shardCount}
	s.Identify.Intents = c.intents
	s.Identify.Presence.Status = string(discordgo.StatusOnline)
	s.ShouldReconnectOnError = false
	s.StateEnabled = false
	s.Compress = false
	s.SyncEvents = true
	s.LogLevel = discordgo.LogDebug // for lineIdentify
	return s
}

// follow runs a link and hands on its events. It keeps the Session if that is worth resuming.
func (c *connection) follow(ctx context.Context, l *link) (worked bool, cause error) {
	links.Store(l.session.Identify.Shard, l)
	defer links.Delete(l.session.Identify.Shard)
	works := sync.OnceFunc(func() { close(l.working) })
	defer l.session.AddHandler(func(s *discordgo.Session, event *discordgo.Event) {
		c.handle(s, event)
		switch e := event.Struct.(type) {
		case *discordgo.Ready:
			works()
			c.log.Info("connected to Discord", "servers", len(e.Guilds))
		case *discordgo.Resumed:
			works()
			c.log.Info("resumed the connection to Discord")
		}
	})()
	worked, cause = l.run(ctx)
	if worked {
		c.session = l.session
	}
	if c.session != nil && (endsSession(cause, worked) || !l.released(ctx)) {
		c.session = nil
	}
	return worked, cause
}

// endsSession reports whether a Resume is surely in vain. The library does not tell whether an
// op 9 allows one, so a link that had worked tries it.
func endsSession(cause error, worked bool) bool {
	if errors.Is(cause, errSessionInvalid) {
		return !worked
	}
	return errors.Is(cause, errStuck) || errors.Is(cause, errPanicked) || refusal(cause) != nil ||
		websocket.IsCloseError(cause, closeBadSequence, closeSessionTimedOut)
}

// refusal says what the operator has to do, if a new link cannot help.
func refusal(cause error) error {
	switch {
	case errors.Is(cause, rest.ErrBadToken), websocket.IsCloseError(cause, closeBadToken):
		return rest.ErrBadToken
	case websocket.IsCloseError(cause, closeShardingRequired, closeBadShard):
		return fmt.Errorf("%w (%w): raise discord.shard_count, or leave it unset", errShardCount, cause)
	case websocket.IsCloseError(cause, closeBadVersion, closeInvalidIntents, closeDisallowedIntents):
		return fmt.Errorf("this version of sudokubot is refused by Discord (%w): update it", cause)
	}
	return nil
}
