package discord

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/semaphore"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest/resttest"
	"example.com/sudokubot/bot/internal/discord/retry"
)

func TestDelivery(t *testing.T) {
	var (
		can     = chat.Abilities{Attach: true}
		slash   = chat.Request{Kind: chat.Slash, Can: can}
		press   = chat.Request{Kind: chat.Press, Can: can}
		posted  = chat.Request{Kind: chat.Posted, Server: "5", Channel: "6", Can: can}
		text    = chat.Reply{Text: "hi"}
		secret  = chat.Reply{Text: "hi", Private: true}
		picture = chat.Reply{Text: "hi", Fallback: "plain", Files: []chat.File{{Name: "a.png", Data: []byte{1}}}}
		form    = chat.Reply{Form: &chat.Form{ID: "f", Title: "F"}}
	)
	for name, tc := range map[string]struct {
		req        chat.Request
		delivery   chat.Delivery
		reply      chat.Reply
		refuse     map[int]int // error codes, by the number of the call
		fast, slow string
	}{
		"public": {req: slash, reply: text, fast: "callback 4 hi", slow: "callback 5; PATCH @original hi"},
		"private": {req: slash, delivery: chat.Private, reply: text,
			fast: "callback 4 private hi", slow: "callback 5 private; PATCH @original hi"},
		"private twice": {req: slash, delivery: chat.Private, reply: secret,
			fast: "callback 4 private hi", slow: "callback 5 private; PATCH @original hi"},
		"public turns private": {req: slash, reply: secret, fast: "callback 4 private hi",
			slow: "callback 5; PATCH @original …; POST hook-secret private hi; DELETE @original"},
		"private is withheld if the public defer stays open": {req: slash, reply: secret, refuse: map[int]int{1: 10015},
			slow: "callback 5; PATCH @original …"},
		"in place": {req: press, delivery: chat.InPlace, reply: text, fast: "callback 7 hi", slow: "callback 6; PATCH @original hi"},
		"in place turns private": {req: press, delivery: chat.InPlace, reply: secret,
			fast: "callback 4 private hi", slow: "callback 6; POST hook-secret private hi"},
		"in place of nothing": {req: slash, delivery: chat.InPlace, reply: text, fast: "callback 4 hi"},
		"silent command":      {req: slash, fast: "callback 5 private; DELETE @original", slow: "callback 5; DELETE @original"},
		"silent press":        {req: press, delivery: chat.InPlace, fast: "callback 6", slow: "callback 6"},
		"form": {req: press, delivery: chat.InPlace, reply: form,
			fast: "callback 9", slow: "callback 6; POST hook-secret private sorry"},
		"suggestions":      {req: chat.Request{Kind: chat.Typing}, fast: "callback 8", slow: "callback 8"},
		"file":             {req: slash, reply: picture, fast: "callback 4 file hi", slow: "callback 5; PATCH @original file hi"},
		"file not allowed": {req: chat.Request{Kind: chat.Slash}, reply: picture, fast: "callback 4 plain"},
		"file refused": {req: slash, reply: picture, refuse: map[int]int{1: 50013},
			slow: "callback 5; PATCH @original file hi; PATCH @original plain"},
		"reply refused":     {req: slash, reply: text, refuse: map[int]int{0: 50035}, fast: "callback 4 hi; callback 4 private sorry"},
		"answered too late": {req: slash, reply: text, refuse: map[int]int{0: 10062}, fast: "callback 4 hi", slow: "callback 5"},
		"posted":            {req: posted, reply: secret, fast: "POST messages reply hi", slow: "POST messages reply hi"},
		"posted, planned private": {req: posted, delivery: chat.Private, reply: text,
			fast: "POST channels; POST messages hi"},
		"posted, no history and no files": {req: posted, reply: picture, refuse: map[int]int{0: 160002, 1: 50013},
			fast: "POST messages reply file hi; POST messages file hi; POST messages plain"},
	} {
		for takes, want := range map[time.Duration]string{0: tc.fast, 5 * time.Second: tc.slow} {
			if want == "" {
				continue
			}
			t.Run(name+"/"+takes.String(), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					script := make([]*canned, 2)
					for i, code := range tc.refuse {
						script[i] = refusal(http.StatusBadRequest, code)
					}
					client, api := newMockClient(t, script...)
					d := newTestDispatcher(client, always(tc.delivery, func(ctx context.Context) chat.Reply {
						_ = retry.Sleep(ctx, takes)
						return tc.reply
					}))
					dispatch(d, tc.req)
					dispatch(d, tc.req) // A repeated event changes nothing.
					d.drain(func() {})
					if got := strings.Join(api.calls, "; "); got != want {
						t.Errorf("got  %s\nwant %s", got, want)
					}
					if strings.Contains(api.log.String(), "secret") {
						t.Errorf("a token is in the log: %s", &api.log)
					}
				})
			})
		}
	}
}

func TestPanicIsExcusedWithoutLoggingItsText(t *testing.T) {
	for _, handler := range []planFunc{
		func(req chat.Request) (chat.Plan, bool) { panic(req.Message.Text) },
		always(chat.Public, func(context.Context) chat.Reply { panic("my diary") }),
	} {
		client, api := newMockClient(t)
		d := newTestDispatcher(client, handler)
		d.deferAfter = time.Hour
		dispatch(d, chat.Request{ID: "1", Kind: chat.Slash, Message: chat.Message{Text: "my diary"}})
		dispatch(d, chat.Request{ID: "2", Kind: chat.Posted, Server: "5"})
		d.drain(func() {})
		if diff := cmp.Diff([]string{"callback 4 private sorry"}, api.calls); diff != "" {
			t.Error(diff)
		}
		if log := api.log.String(); !strings.Contains(log, "recovered from a panic") || strings.Contains(log, "my diary") {
			t.Errorf("log: %s", log)
		}
	}
}

func TestBusyIsSaidAndShutdownCancelsLongWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newMockClient(t)
		d := newTestDispatcher(client, always(chat.Public, func(ctx context.Context) chat.Reply {
			<-ctx.Done()
			return chat.Reply{Text: "cut short"}
		}))
		d.interactions = semaphore.NewWeighted(1)
		dispatch(d, chat.Request{ID: "1", Kind: chat.Slash})
		dispatch(d, chat.Request{ID: "2", Kind: chat.Slash})
		d.drain(func() {})
		if diff := cmp.Diff([]string{"callback 4 private busy", "callback 5", "PATCH @original cut short"}, api.calls); diff != "" {
			t.Error(diff)
		}
	})
}

func TestRefusalsQueueInsteadOfBeingDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newMockClient(t)
		client.api.Network = resttest.Transport(func(r *http.Request) (*http.Response, error) {
			time.Sleep(100 * time.Millisecond)
			return api.RoundTrip(r)
		})
		d := newTestDispatcher(client, always(chat.Public, nil))
		d.interactions, d.refusing = semaphore.NewWeighted(0), semaphore.NewWeighted(2)
		for i := range 50 {
			dispatch(d, chat.Request{ID: chat.RequestID(strconv.Itoa(i)), Kind: chat.Slash})
		}
		d.drain(func() {})
		if diff := cmp.Diff(slices.Repeat([]string{"callback 4 private busy"}, 50), api.calls); diff != "" {
			t.Error(diff)
		}
	})
}

func TestLateInteractionIsDeferredSooner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newMockClient(t)
		d := newTestDispatcher(client, always(chat.Public, func(context.Context) chat.Reply {
			time.Sleep(time.Second)
			return chat.Reply{Text: "hi"}
		}))
		dispatch(d, chat.Request{Kind: chat.Slash, At: time.Now().Add(-2 * time.Second)})
		d.drain(func() {})
		if diff := cmp.Diff([]string{"callback 5", "PATCH @original hi"}, api.calls); diff != "" {
			t.Error(diff)
		}
	})
}
