package gateway

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/bot/internal/discord/rest/resttest"
)

// A process that crashes as soon as it has identified is restarted at once, for a day.
func TestCrashLoopNeverSpendsTheDailyBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		left, reset := 1000, time.Now().Add(24*time.Hour)
		transport := resttest.Transport(func(*http.Request) (*http.Response, error) {
			const limit = `{"session_start_limit": {"total": 1000, "remaining": %d, "reset_after": %d}}`
			return resttest.Answer(200, fmt.Sprintf(limit, left, time.Until(reset).Milliseconds())).Result(), nil
		})
		answers := prometheus.NewCounterVec(prometheus.CounterOpts{Name: "answers"}, []string{"status"})
		api := rest.New(&url.URL{Scheme: "http", Host: "127.0.0.1"}, "token", transport, answers)
		client := &Client{API: api, Log: slog.New(slog.DiscardHandler), Timing: LiveTiming}
		for ; time.Until(reset) > 10*time.Minute; left-- {
			began := time.Now()
			if err := newStarter(client, 1, 1, nil).admit(t.Context(), 0); err != nil {
				t.Fatal(err)
			}
			if waited := time.Since(began); left <= identifyReserve || waited > 10*time.Minute || (left >= 200 && waited > time.Second) {
				t.Fatalf("with %d left, a start waited %v", left, waited)
			}
		}
	})
}
