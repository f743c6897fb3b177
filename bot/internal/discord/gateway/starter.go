package gateway

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/bot/internal/discord/retry"
)

const (
	// Discord resets the token of a bot that identifies 1000 times in a day. This pace makes 720.
	identifyPace = 2 * time.Minute
	// IdentifyBurst is how many may go faster than that, besides the first of each shard.
	IdentifyBurst   = 20
	identifyReserve = 5
	// scarceShare is the part of the day's Identifies below which a new process has to wait.
	scarceShare = 5
)

// TurnFunc books a turn among several processes, at least gap after the last with the same key,
// and returns when it comes.
type TurnFunc func(ctx context.Context, key int, gap time.Duration) (time.Time, error)

// Info is the answer to GET /gateway/bot.
type Info discordgo.GatewayBotResponse

// Info asks Discord where the gateway is, and how many sessions the bot may start.
func (c *Client) Info(ctx context.Context) (info Info, err error) {
	err = c.API.Do(ctx, rest.Get(discordgo.EndpointGatewayBot), &info)
	return info, err
}

// Scarce reports whether few of the day's Identifies are left.
func (i Info) Scarce() bool {
	return i.SessionStartLimit.Remaining < i.SessionStartLimit.Total/scarceShare
}

// starter keeps new sessions within Discord's limits on Identifies.
type starter struct {
	client  *Client
	shared  TurnFunc
	created time.Time
	daily   *rate.Limiter
	// turns has an entry for each of Discord's rate limit keys. It holds the earliest time of the
	// next Identify, and is empty while a shard has the turn.
	turns []chan time.Time
}

// permit allows a shard to send one Identify.
type permit struct {
	starter *starter
	key     int
	spent   atomic.Bool
}

// use counts an Identify, and reports false if the permit is spent. The next shard then has its turn.
func (p *permit) use() bool {
	if p.spent.Swap(true) {
		return false
	}
	s := p.starter
	s.daily.Reserve()
	s.client.Logins.WithLabelValues("identify").Inc()
	s.turns[p.key] <- time.Now().Add(s.client.Timing.IdentifySpacing)
	return true
}

// giveBack passes the turn on, if the permit was not used.
func (p *permit) giveBack() {
	if !p.spent.Swap(true) {
		p.starter.turns[p.key] <- time.Time{}
	}
}

func newStarter(client *Client, info Info, shards int, shared TurnFunc) *starter {
	s := &starter{client: client, shared: shared, created: time.Now()}
	s.daily = rate.NewLimiter(rate.Every(identifyPace), IdentifyBurst+shards)
	for range max(info.SessionStartLimit.MaxConcurrency, 1) {
		turn := make(chan time.Time, 1)
		turn <- time.Time{}
		s.turns = append(s.turns, turn)
	}
	return s
}

// admit waits until the shard may start a session.
func (s *starter) admit(ctx context.Context, shard int) (*permit, error) {
	key := shard % len(s.turns)
	select {
	case next := <-s.turns[key]:
		if err := s.await(ctx, key, next); err != nil {
			s.turns[key] <- next
			return nil, err
		}
		return &permit{starter: s, key: key}, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *starter) await(ctx context.Context, key int, next time.Time) error {
	paced := time.Duration((1 - s.daily.Tokens()) * float64(identifyPace))
	if err := retry.Sleep(ctx, max(time.Until(next), paced)); err != nil {
		return err
	}
	for {
		info, err := s.client.Info(ctx)
		if err != nil {
			return err
		}
		wait := s.budgetWait(info)
		if wait <= 0 {
			return s.awaitOthers(ctx, key)
		}
		s.client.Log.Warn("the bot has nearly used up today's sign-ins, and waits; is it restarting in a loop?",
			"left", info.SessionStartLimit.Remaining, "wait", wait)
		if err := retry.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// budgetWait uses Discord's own count, which a crash does not reset. When few Identifies are left,
// it spreads them over the rest of the day. A bot that keeps crashing then never uses the last one,
// and once it is fixed, it is back in minutes instead of tomorrow.
func (s *starter) budgetWait(info Info) time.Duration {
	limit := info.SessionStartLimit
	untilReset := max(time.Duration(limit.ResetAfter)*time.Millisecond, time.Second)
	switch spare := limit.Remaining - identifyReserve - len(s.turns); {
	case spare <= 0:
		return untilReset
	case info.Scarce():
		return untilReset/time.Duration(spare) - time.Since(s.created)
	}
	return 0
}

// awaitOthers waits for the turn among all processes. Without an answer it goes ahead: at worst
// Discord says Invalid Session, and the shard tries again.
func (s *starter) awaitOthers(ctx context.Context, key int) error {
	if s.shared == nil {
		return nil
	}
	spacing := s.client.Timing.IdentifySpacing
	asking, cancel := context.WithTimeout(ctx, spacing)
	defer cancel()
	turn, err := s.shared(asking, key, spacing+spacing/5) // The socket has yet to be opened.
	if err != nil {
		s.client.Log.Warn("cannot take turns with the other processes at signing in", "error", err)
		return ctx.Err()
	}
	return retry.Sleep(ctx, time.Until(turn))
}
