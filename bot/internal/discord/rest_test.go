package discord

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/bot/internal/discord/rest/resttest"
)

func TestPostWaitsAndRepeats(t *testing.T) {
	for name, tc := range map[string]struct {
		first *canned
		wait  time.Duration
	}{
		"429":          {resttest.Answer(429, `{"retry_after": 2.5}`), 2500 * time.Millisecond},
		"429 not JSON": {resttest.Answer(429, `<html>`, "Retry-After", "7"), 7 * time.Second},
		"502":          {resttest.Answer(502, `<html>`), 125 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				client, api := newMockClient(t, tc.first)
				began := time.Now()
				id, err := client.Post(t.Context(), "6", "", chat.Reply{Text: "hi"})
				if waited := time.Since(began); id != "77" || err != nil || waited < tc.wait {
					t.Fatalf("got %q, %v after %v", id, err, waited)
				}
				if api.bodies[0] != api.bodies[1] || !strings.Contains(api.bodies[0], `"enforce_nonce":true`) {
					t.Errorf("the repeat could post twice: %q", api.bodies)
				}
			})
		})
	}
}

func TestLostFollowUpIsNotRepeatedAndHidesItsToken(t *testing.T) {
	client, _ := newMockClient(t)
	calls := 0
	client.api.Network = resttest.Transport(func(r *http.Request) (*http.Response, error) {
		if calls++; r.Header.Get("Authorization") != "" {
			t.Error("the bot's token was sent")
		}
		return nil, errors.New("reset")
	})
	err := newWebhook(client.api, &interaction{Token: hookToken}).followUpPrivately(t.Context(), chat.Reply{Text: "hi"})
	if err == nil || strings.Contains(err.Error(), hookToken) || calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

func TestExpiredInteractionIsNoBadToken(t *testing.T) {
	client, _ := newMockClient(t, refusal(401, 50027), refusal(401, 0))
	if err := newWebhook(client.api, &interaction{Token: hookToken}).deleteOriginal(t.Context()); err == nil || errors.Is(err, rest.ErrBadToken) {
		t.Errorf("an expired interaction gave %v", err)
	}
	if err := client.Serve(t.Context(), Service{}); !errors.Is(err, rest.ErrBadToken) {
		t.Errorf("a refused token gave %v", err)
	}
}
