package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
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
	baseIntents = discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages
	// MaxResumes is how often in a row a session may fail to resume before it is given up.
	MaxResumes = 5
	// A link that worked is replaced at once, unless that keeps happening.
	linkPace  = 5 * time.Second
	linkBurst = 20
)

var errShardCount = errors.New("the bot needs another number of shards for its servers")

// connection keeps one shard's session alive, over as many links as that takes.
type connection struct {
	*shardGroup
	shard   int
	intents discordgo.Intent
	log     *slog.Logger
	session *session
	resumes int // tried since the session last had a working link
}

// session is what it takes to resume. A link that has ended may still write to it for a moment.
type session struct {
	ready    atomic.Pointer[ready] // nil until READY
	sequence atomic.Int64
}

type ready struct {
	SessionID string `json:"session_id"`
	ResumeURL string `json:"resume_gateway_url"`
	User      struct {
		Username string `json:"username"`
	} `json:"user"`
	Guilds []stub `json:"guilds"`
}

// run stays connected until ctx ends or Discord refuses the bot for good.
func (c *connection) run(ctx context.Context) error {
	pace := rate.NewLimiter(rate.Every(linkPace), linkBurst)
	for failures := 1; ; failures++ {
		l := &link{patience: c.client.Timing.Patience}
		cause := c.connect(ctx, l)
		if l.end() {
			c.client.ShardsUp.Add(-1)
			failures, c.resumes = 0, 0
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := c.recoverFrom(cause); err != nil {
			return err
		}
		wait := max(c.client.Timing.Reconnect.After(failures), pace.Reserve().Delay())
		c.log.Warn("lost the connection to Discord, reconnecting", "cause", cause, "in", wait)
		if err := retry.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// connect resumes the session or starts one, and returns why its link ended.
func (c *connection) connect(ctx context.Context, l *link) error {
	if c.session != nil && c.resumes < MaxResumes {
		if last := c.session.ready.Load(); last != nil {
			c.resumes++
			l.login = func([]byte) []byte { return c.resumeFrame(last.SessionID) }
			return c.relay(ctx, l, last.ResumeURL)
		}
	}
	c.resumes = 0 // If Discord cannot be reached at all, the session deserves another try.
	permit, err := c.starter.admit(ctx, c.shard)
	if err != nil {
		return err
	}
	defer permit.finish(false)
	c.session = &session{}
	l.login = func(identify []byte) []byte {
		permit.finish(true)
		c.client.Logins.WithLabelValues("identify").Inc()
		return identify
	}
	return c.relay(ctx, l, permit.url)
}

func (c *connection) resumeFrame(sessionID string) []byte {
	c.client.Logins.WithLabelValues("resume").Inc()
	frame, _ := json.Marshal(map[string]any{"op": opResume, "d": map[string]any{ // Plain values cannot fail.
		"token": "Bot " + c.client.API.Token, "session_id": sessionID, "seq": c.session.sequence.Load(),
	}})
	return frame
}

// recoverFrom prepares the next link, or returns an error if a new link cannot help.
func (c *connection) recoverFrom(cause error) error {
	if errors.Is(cause, rest.ErrBadToken) {
		return cause
	}
	if errors.Is(cause, errSessionInvalid) {
		c.session = nil
	}
	closed, ok := errors.AsType[*websocket.CloseError](cause)
	if !ok {
		return nil
	}
	switch closed.Code {
	case closeBadToken:
		return rest.ErrBadToken
	case closeBadSequence, closeSessionTimedOut:
		c.session = nil
	case closeShardingRequired, closeBadShard:
		return fmt.Errorf("%w (close code %d): raise discord.shard_count, or leave it unset", errShardCount, closed.Code)
	case closeDisallowedIntents:
		if c.intents != baseIntents {
			c.log.Warn(AdviceMessageContent)
			c.intents, c.session = baseIntents, nil
			return nil
		}
		fallthrough
	case closeBadVersion, closeInvalidIntents:
		return fmt.Errorf("this version of sudokubot is refused by Discord (close code %d): update it", closed.Code)
	}
	return nil
}

// relay runs the link with a new discordgo.Session. A reused one would sleep for a second first,
// and its heartbeat could still close the new link.
func (c *connection) relay(ctx context.Context, l *link, address string) error {
	library, err := discordgo.New("Bot " + c.client.API.Token)
	if err != nil {
		return err
	}
	library.ShardID, library.ShardCount = c.shard, c.shardCount
	library.Identify.Intents = c.intents
	library.Identify.Presence.Status = string(discordgo.StatusOnline)
	library.ShouldReconnectOnError = false
	library.StateEnabled = false
	library.Compress = false
	library.SyncEvents = true
	library.LogLevel = discordgo.LogError - 1 // Its log lines hold tokens and whole events.

	s := c.session
	library.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		switch name := strings.TrimPrefix(event.Type, undecodedPrefix); name {
		case "READY":
			info := ready{ResumeURL: address}
			if json.Unmarshal(event.RawData, &info) == nil {
				s.ready.Store(&info)
				c.listServers(info.Guilds)
			}
			c.linkWorks(l)
			c.log.Info("connected to Discord", "bot", info.User.Username, "servers", len(info.Guilds))
		case "RESUMED":
			c.linkWorks(l)
			c.log.Info("resumed the connection to Discord")
		default:
			c.onEvent(name, event.RawData)
		}
		s.sequence.Store(event.Sequence)
	})
	return l.run(ctx, library, address)
}

func (c *connection) linkWorks(l *link) {
	if l.begin() {
		c.client.ShardsUp.Add(1)
	}
}
