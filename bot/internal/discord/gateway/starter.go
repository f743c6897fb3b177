package gateway

import (
	"context"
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

// Info asks Discord how many shards the bot needs, and how many sessions it may start.
func (c *Client) Info(ctx context.Context) (info discordgo.GatewayBotResponse, err error) {
	err = c.API.Do(ctx, rest.Get(discordgo.EndpointGatewayBot), &info)
	return info, err
}

// Scarce reports whether few of the day's Identifies are left.
func Scarce(limit discordgo.SessionInformation) bool {
	return limit.Remaining < limit.Total/scarceShare
}

// starter keeps new sessions within Discord's limits on Identifies.
type starter struct {
	*Client
	shared  TurnFunc
	shards  int
	created time.Time
	daily   *rate.Limiter
	turns   []*rate.Limiter // one for each Identify that Discord takes at a time
}

func newStarter(client *Client, concurrency, shards int, shared TurnFunc) *starter {
	s := &starter{Client: client, shared: shared, shards: shards, created: time.Now()}
	s.daily = rate.NewLimiter(rate.Every(identifyPace), IdentifyBurst+shards)
	for range max(concurrency, 1) {
		s.turns = append(s.turns, rate.NewLimiter(rate.Every(client.Timing.IdentifySpacing), 1))
	}
	return s
}

// admit waits until the shard may send one Identify.
func (s *starter) admit(ctx context.Context, shard int) error {
	if err := retry.Sleep(ctx, time.Duration((1-s.daily.Tokens())*float64(identifyPace))); err != nil {
		return err
	}
	for {
		info, err := s.Info(ctx)
		if err != nil {
			return err
		}
		wait := s.budgetWait(info.SessionStartLimit)
		if wait <= 0 {
			return s.awaitTurn(ctx, shard%len(s.turns))
		}
		s.Log.Warn("the bot has nearly used up today's sign-ins, and waits; is it restarting in a loop?",
			"left", info.SessionStartLimit.Remaining, "wait", wait)
		if err := retry.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// count notes an Identify that is sent.
func (s *starter) count() {
	s.daily.Reserve()
	s.Logins.WithLabelValues("identify").Inc()
}

// budgetWait uses Discord's own count, which a crash does not reset. When few Identifies are left,
// it spreads them over the rest of the day. A bot that keeps crashing then never uses the last one,
// and once it is fixed, it is back in minutes instead of tomorrow.
func (s *starter) budgetWait(limit discordgo.SessionInformation) time.Duration {
	untilReset := max(time.Duration(limit.ResetAfter)*time.Millisecond, time.Second)
	switch spare := limit.Remaining - identifyReserve - s.shards; { // The other shards may be past this check.
	case spare <= 0:
		return untilReset
	case Scarce(limit):
		return untilReset/time.Duration(spare) - time.Since(s.created)
	}
	return 0
}

// awaitTurn waits for the turn in this process, and then among all. Without an answer it goes
// ahead: at worst Discord says Invalid Session, and the shard tries again.
func (s *starter) awaitTurn(ctx context.Context, key int) error {
	if err := retry.Sleep(ctx, s.turns[key].Reserve().Delay()); err != nil || s.shared == nil {
		return err
	}
	asking, cancel := context.WithTimeout(ctx, s.Timing.IdentifySpacing)
	defer cancel()
	turn, err := s.shared(asking, key, s.Timing.IdentifySpacing)
	if err != nil {
		s.Log.Warn("cannot take turns with the other processes at signing in", "error", err)
		return ctx.Err()
	}
	return retry.Sleep(ctx, time.Until(turn))
}
