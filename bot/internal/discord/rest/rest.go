// Package rest calls Discord's HTTP API. No error that it returns holds a token.
package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/prometheus/client_golang/prometheus"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/retry"
)

const (
	// Version is the version of the API, also on the gateway.
	Version = "10"
	// UserAgent has the form that Discord asks for.
	UserAgent       = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") sudokubot"
	requestTimeout  = 30 * time.Second
	maxAttempts     = 5
	maxResponseSize = 4 << 20
)

var defaultBackoff = retry.Backoff{First: 250 * time.Millisecond, Longest: 4 * time.Second}

// Call is one request to the API.
type Call struct {
	Method, Path string
	Body         any // marshalled as JSON
	Files        []chat.File
	// Secret is the interaction token in the path. Such calls go without the bot's token, and do
	// not count towards its global limit.
	Secret string
	// Bucket names the calls that share a rate limit, if that is not those with the same method and path.
	Bucket string
	// Once marks a call that would take effect twice if it were repeated after a lost answer.
	Once bool
}

type patienceKey struct{}

// Patiently returns a context whose calls outlast an outage: they are repeated until it ends.
func Patiently(ctx context.Context) context.Context {
	return context.WithValue(ctx, patienceKey{}, true)
}

// Get is the call that reads a path.
func Get(path string) Call { return Call{Method: http.MethodGet, Path: path} }

// redact takes the interaction token out of a text.
func (c Call) redact(text string) string {
	if c.Secret == "" {
		return text
	}
	return strings.ReplaceAll(text, c.Secret, "…")
}

// Encode returns the body as it is sent.
func (c Call) Encode() (contentType string, body []byte, err error) {
	if c.Body == nil {
		return "", nil, nil
	}
	if len(c.Files) == 0 {
		body, err = json.Marshal(c.Body)
		return "application/json", body, err
	}
	files := make([]*discordgo.File, len(c.Files))
	for i, f := range c.Files {
		files[i] = &discordgo.File{
			Name:        UploadName(f),
			ContentType: mime.TypeByExtension(path.Ext(f.Name)),
			Reader:      bytes.NewReader(f.Data),
		}
	}
	return discordgo.MultipartBodyWithJSON(c.Body, files)
}

// Client makes calls within the rate limits, and repeats those that may be repeated.
// docs/architecture.md says why it does not use discordgo's request loop.
type Client struct {
	Token string
	HTTP  *http.Client
	// Backoff is the wait before a failed call is repeated.
	Backoff retry.Backoff
	// TokenRefused is closed once Discord has refused the bot's token.
	TokenRefused <-chan struct{}

	base        string
	limits      *limiter
	answers     *prometheus.CounterVec
	refuseToken func()
}

// New returns a client that counts Discord's answers by their status.
func New(api *url.URL, token string, transport http.RoundTripper, answers *prometheus.CounterVec) *Client {
	refused := make(chan struct{})
	return &Client{
		base:  api.JoinPath("v" + Version).String(),
		Token: token,
		HTTP: &http.Client{
			Transport:     transport,
			Timeout:       requestTimeout,
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		limits:       newLimiter(),
		Backoff:      defaultBackoff,
		answers:      answers,
		TokenRefused: refused,
		refuseToken:  sync.OnceFunc(func() { close(refused) }),
	}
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
	return fmt.Errorf("%s %s: %w", c.Method, c.redact(c.Path), err)
}

func (r *Client) repeat(ctx context.Context, c Call) ([]byte, error) {
	contentType, body, err := c.Encode()
	if err != nil {
		return nil, err
	}
	claim, err := r.limits.acquire(ctx, c)
	if err != nil {
		return nil, err
	}
	defer claim.release()
	for attempt := 1; ; attempt++ {
		if err := claim.wait(ctx); err != nil {
			return nil, err
		}
		answer, header, err := r.send(ctx, c, contentType, body)
		limited := claim.observe(header, err)
		switch {
		case attempt > 1 && HasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged):
			return nil, nil // An earlier attempt arrived, and only its answer was lost.
		case !Transient(err) || (attempt == maxAttempts && ctx.Value(patienceKey{}) == nil) || (c.Once && !turnedAway(err)):
			return answer, err
		case !limited:
			if err := retry.Sleep(ctx, r.Backoff.After(attempt)); err != nil {
				return nil, err
			}
		}
	}
}

func (r *Client) send(ctx context.Context, c Call, contentType string, body []byte) ([]byte, http.Header, error) {
	req, err := http.NewRequestWithContext(ctx, c.Method, r.base+c.Path, bytes.NewReader(body))
	if err != nil {
		return nil, nil, WithoutURL(err)
	}
	req.Header.Set("User-Agent", UserAgent)
	if c.Secret == "" {
		req.Header.Set("Authorization", "Bot "+r.Token)
	}
	if contentType != "" {
		req.Header.Set("Content-Type", contentType)
	}
	resp, err := r.HTTP.Do(req)
	if err != nil {
		r.answers.WithLabelValues("0").Inc()
		return nil, nil, NetworkError{WithoutURL(err)}
	}
	r.answers.WithLabelValues(strconv.Itoa(resp.StatusCode)).Inc()
	defer resp.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(resp.Body, maxResponseSize))
	switch {
	case err != nil:
		return nil, resp.Header, NetworkError{err}
	case resp.StatusCode < http.StatusMultipleChoices:
		return answer, resp.Header, nil
	case resp.StatusCode == http.StatusUnauthorized && c.Secret == "":
		r.refuseToken()
		return nil, resp.Header, ErrBadToken
	}
	refusal := &apiError{Status: resp.StatusCode}
	if json.Unmarshal(answer, refusal) != nil {
		refusal.Message = http.StatusText(resp.StatusCode)
	}
	for _, d := range details("", refusal.Tree) {
		refusal.Message += "; " + d.String()
	}
	refusal.Message = c.redact(strings.ReplaceAll(refusal.Message, r.Token, "…"))
	return nil, resp.Header, refusal
}

// UploadName marks a spoiler in the name too, which is what older clients go by.
func UploadName(f chat.File) string {
	if f.Spoiler {
		return "SPOILER_" + f.Name
	}
	return f.Name
}

// Persist repeats a step of starting up for as long as Discord cannot be reached.
func Persist(ctx context.Context, log *slog.Logger, waits retry.Backoff, step func() error) error {
	for failures := 1; ; failures++ {
		err := step()
		if err == nil || !Transient(err) || ctx.Err() != nil {
			return err
		}
		wait := waits.After(failures)
		log.Warn("cannot reach Discord, trying again", "error", err, "in", wait)
		if err := retry.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}
