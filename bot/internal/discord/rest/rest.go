// Package rest makes API calls through a discordgo Session that is never opened. It adds what the
// library lacks: waits that can be cancelled, safe repeats, and errors that hold no token.
package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"

	"example.com/sudokubot/bot/internal/discord/retry"
)

const (
	// Version is the version of the API, also on the gateway.
	Version = "10"
	// UserAgent has the form that Discord asks for.
	UserAgent      = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") sudokubot"
	requestTimeout = 30 * time.Second
	maxAttempts    = 5
)

type patienceKey struct{}

// Patiently returns a context whose calls outlast an outage: they are repeated until it ends.
func Patiently(ctx context.Context) context.Context {
	return Persistently(ctx, slog.New(slog.DiscardHandler))
}

// Persistently is like [Patiently], and tells of the outage in a log.
func Persistently(ctx context.Context, log *slog.Logger) context.Context {
	return context.WithValue(ctx, patienceKey{}, log)
}

// Client makes calls within the rate limits, and repeats those that may be repeated.
type Client struct {
	// Network carries the requests once they have their real address.
	Network http.RoundTripper
	// Backoff is the wait before a failed call is repeated.
	Backoff retry.Backoff
	// TokenRefused is closed once Discord has refused the bot's token.
	TokenRefused <-chan struct{}

	session     *discordgo.Session
	base        *url.URL
	token       string
	limits      *botLimits
	answers     *prometheus.CounterVec
	refuseToken func()

	loadedAnswers, loadedPosts *semaphore.Weighted
}

// New returns a client that counts Discord's answers by their status.
func New(api *url.URL, token string, network http.RoundTripper, answers *prometheus.CounterVec) *Client {
	refused := make(chan struct{})
	r := &Client{
		Network:       network,
		Backoff:       retry.Backoff{First: 250 * time.Millisecond, Longest: 4 * time.Second},
		TokenRefused:  refused,
		base:          api.ResolveReference(api.JoinPath("v" + Version)),
		token:         token,
		limits:        newBotLimits(),
		answers:       answers,
		loadedAnswers: semaphore.NewWeighted(mostLoaded),
		loadedPosts:   semaphore.NewWeighted(mostLoaded),
		refuseToken:   sync.OnceFunc(func() { close(refused) }),
	}
	r.session = r.NewSession()
	r.session.Client.Timeout = 0 // Each call has a deadline, which costs less.
	return r
}

// NewSession returns a Session that talks to the configured address alone, and repeats no call.
func (r *Client) NewSession() *discordgo.Session {
	s, _ := discordgo.New("Bot " + r.token) // It never fails.
	s.Client.Transport = transport{r}
	s.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	s.UserAgent = UserAgent
	s.ShouldRetryOnRateLimit = false
	s.MaxRestRetries = 0
	return s
}

// Do makes the call and decodes the answer into result, unless that is nil.
func (r *Client) Do(ctx context.Context, c Call, result any) error {
	answer, err := r.repeat(ctx, c)
	if err == nil && result != nil {
		err = json.Unmarshal(answer, result)
	}
	if err == nil || errors.Is(err, ErrBadToken) {
		return err
	}
	return fmt.Errorf("%s /%s: %w", c.Method, r.redact(c, strings.TrimPrefix(c.URL, discordgo.EndpointAPI)), err)
}

func (r *Client) repeat(ctx context.Context, c Call) ([]byte, error) {
	b := r.bucket(c)
	select {
	case b.turn <- struct{}{}:
		defer func() { <-b.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	sent, err := r.load(ctx, &c)
	if err != nil {
		return nil, err
	}
	defer sent()
	contentType, body, err := c.Encode()
	if err != nil {
		return nil, err
	}
	log, patient := ctx.Value(patienceKey{}).(*slog.Logger)
	for attempt := 1; ; attempt++ {
		answer, err := r.send(ctx, c, b, contentType, body)
		switch {
		case attempt > 1 && HasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged):
			return nil, nil // An earlier attempt arrived, and only its answer was lost.
		case !Transient(err), attempt == maxAttempts && !patient, c.Once && !turnedAway(err):
			return answer, err
		case attempt%maxAttempts == 0:
			log.Warn("cannot reach Discord, trying again", "error", err)
		}
		if Refusal(err).Status == http.StatusTooManyRequests {
			continue // The bucket knows how long to wait.
		}
		if err := retry.Sleep(ctx, r.Backoff.After(attempt)); err != nil {
			return nil, err
		}
	}
}

func (r *Client) bucket(c Call) bucket {
	if c.With != nil {
		return c.With.bucket
	}
	return r.limits.bucket(cmp.Or(c.Bucket, c.Method+c.URL))
}

func (r *Client) send(ctx context.Context, c Call, b bucket, contentType string, body []byte) ([]byte, error) {
	err := b.wait(ctx)
	if err == nil && c.With == nil {
		err = r.limits.wait(ctx)
	}
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	answer, err := r.session.RequestWithLockedBucket(c.Method, c.URL, contentType, body, b.LockBucket(""), 0,
		discordgo.WithContext(ctx), c.With.authorize)
	if err != nil {
		return nil, r.translate(c, err)
	}
	return answer, nil
}

// Redact takes the bot's token out of a text.
func (r *Client) Redact(text string) string { return strings.ReplaceAll(text, r.token, "…") }

func (r *Client) redact(c Call, text string) string {
	if c.With != nil && c.With.secret != "" {
		text = strings.ReplaceAll(text, c.With.secret, "…")
	}
	return r.Redact(text)
}
