package rest

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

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

func TestExhaustedBucketHoldsOnlyItsOwnCallsAndIsForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, _ := newTestClient(1, resttest.Answer(200, `{}`, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "4"))
		began := time.Now()
		for i, path := range []string{"/6", "/7", "/6"} {
			err := client.Do(t.Context(), Get(path), nil)
			if waited := time.Since(began); err != nil || (waited >= 4*time.Second) != (i == 2) {
				t.Errorf("call %d: %v after %v", i, err, waited)
			}
		}
		synctest.Wait()
		if n := len(client.limits.buckets); n != 0 {
			t.Errorf("%d buckets are kept", n)
		}
	})
}

func TestGlobalPauseHoldsCallsThatWereWaitingAndThenEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, requests := newTestClient(globalBurst+1, resttest.Answer(429, `{"retry_after": 60, "global": true}`))
		for i := range 3 * globalBurst {
			go func() {
				if err := client.Do(t.Context(), Get("/"+strconv.Itoa(i)), nil); err != nil {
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
		limits, refusals := newLimiter(), 0
		for began := time.Now(); time.Since(began) < 10*time.Minute; refusals++ {
			claim, err := limits.acquire(t.Context(), Call{})
			if err != nil {
				t.Fatal(err)
			}
			_ = claim.wait(t.Context())
			claim.observe(nil, &apiError{Status: http.StatusForbidden})
			claim.release()
		}
		if refusals >= 10000 {
			t.Errorf("%d refusals in ten minutes", refusals)
		}
	})
}
