package rest

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/prometheus/client_golang/prometheus"

	"example.com/sudokubot/bot/internal/discord/rest/resttest"
)

// newTestClient gives the answer to its nth request, and a plain success to all others.
func newTestClient(n int64, answer *httptest.ResponseRecorder) (*Client, *atomic.Int64) {
	requests := new(atomic.Int64)
	transport := resttest.Transport(func(*http.Request) (*http.Response, error) {
		if requests.Add(1) == n {
			return answer.Result(), nil
		}
		return resttest.Answer(200, `{}`).Result(), nil
	})
	answers := prometheus.NewCounterVec(prometheus.CounterOpts{Name: "answers"}, []string{"status"})
	return New(&url.URL{Scheme: "http", Host: "127.0.0.1"}, "token", transport, answers), requests
}

func TestExhaustedBucketHoldsOnlyItsOwnCalls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, _ := newTestClient(1, resttest.Answer(200, `{}`, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "4"))
		began := time.Now()
		for i, path := range []string{"6", "7", "6"} {
			err := client.Do(t.Context(), Get(discordgo.EndpointChannel(path)), nil)
			if waited := time.Since(began); err != nil || (waited >= 4*time.Second) != (i == 2) {
				t.Errorf("call %d: %v after %v", i, err, waited)
			}
		}
	})
}

func TestGlobalPauseHoldsCallsThatWereWaitingAndThenEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, requests := newTestClient(globalBurst+1, resttest.Answer(429, `{"retry_after": 60, "global": true}`))
		for i := range 3 * globalBurst {
			go func() {
				if err := client.Do(t.Context(), Get(discordgo.EndpointChannel(strconv.Itoa(i))), nil); err != nil {
					t.Error(err)
				}
			}()
		}
		for _, want := range []int64{globalBurst + 1, 3*globalBurst + 1} {
			time.Sleep(time.Minute)
			synctest.Wait()
			if got := requests.Load(); got != want {
				t.Errorf("%d calls were made, want %d", got, want)
			}
		}
	})
}

func TestRefusalsStayBelowTheBan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, _ := newTestClient(0, nil)
		client.Network = resttest.Transport(func(*http.Request) (*http.Response, error) {
			return resttest.Answer(http.StatusForbidden, `{}`).Result(), nil
		})
		refusals := 0
		for began := time.Now(); time.Since(began) < 10*time.Minute; refusals++ {
			err := client.Do(t.Context(), Get(discordgo.EndpointChannel(strconv.Itoa(refusals))), nil)
			if Refusal(err).Status != http.StatusForbidden {
				t.Fatal(err)
			}
		}
		if kept := client.limits.buckets.Len(); refusals >= 10000 || kept > rememberedBuckets {
			t.Errorf("%d refusals in ten minutes, and %d buckets kept", refusals, kept)
		}
	})
}

func TestWaitsForABucketCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, requests := newTestClient(1, resttest.Answer(429, `{"retry_after": 3600}`))
		began, failed := time.Now(), make(chan error)
		for _, limit := range []time.Duration{time.Minute, time.Second} { // The second queues behind the first.
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			defer cancel()
			go func() { failed <- client.Do(ctx, Get(discordgo.EndpointChannel("6")), nil) }()
			synctest.Wait()
		}
		for _, want := range []time.Duration{time.Second, time.Minute} {
			if err := <-failed; !errors.Is(err, context.DeadlineExceeded) || time.Since(began) != want {
				t.Errorf("got %v after %v, want an end after %v", err, time.Since(began), want)
			}
		}
		if n := requests.Load(); n != 1 {
			t.Errorf("%d calls were made", n)
		}
	})
}
