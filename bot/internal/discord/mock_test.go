package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest/resttest"
)

const (
	botToken  = "bot-secret"
	hookToken = "hook-secret"
)

type canned = httptest.ResponseRecorder

func refusal(status, code int) *canned {
	return resttest.Answer(status, fmt.Sprintf(`{"code": %d, "message": "no"}`, code))
}

// mockAPI records calls in place of a network. It gives its scripted answers in turn, where nil
// is a success, and succeeds from then on.
type mockAPI struct {
	mu     sync.Mutex
	script []*canned
	calls  []string
	bodies []string
	log    bytes.Buffer
}

func newMockClient(t *testing.T, script ...*canned) (*Client, *mockAPI) {
	t.Helper()
	api := &mockAPI{script: script}
	client, err := New(Options{Token: botToken, APIURL: "http://127.0.0.1/api", Log: slog.New(slog.NewTextHandler(&api.log, nil))})
	if err != nil {
		t.Fatal(err)
	}
	client.api.Network = api
	return client, api
}

func (m *mockAPI) RoundTrip(r *http.Request) (*http.Response, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var body []byte
	if r.ParseMultipartForm(1<<20) == nil {
		body = []byte(r.FormValue("payload_json"))
	} else {
		body, _ = io.ReadAll(r.Body)
	}
	m.calls, m.bodies = append(m.calls, summarise(r, body)), append(m.bodies, string(body))
	var next *canned
	if len(m.script) > 0 {
		next, m.script = m.script[0], m.script[1:]
	}
	if next == nil {
		next = resttest.Answer(http.StatusOK, `{"id": "77"}`)
	}
	return next.Result(), nil
}

// summarise gives a call as its method and the end of its path, then what sets its body apart.
func summarise(r *http.Request, body []byte) string {
	words := []string{r.Method, r.URL.Path[strings.LastIndex(r.URL.Path, "/")+1:]}
	var first struct {
		Type int
		Data json.RawMessage
	}
	if json.Unmarshal(body, &first) == nil && first.Type != 0 {
		words, body = []string{fmt.Sprint("callback ", first.Type)}, first.Data
	}
	var message messageBody
	_ = json.Unmarshal(body, &message)
	if message.Flags&64 != 0 {
		words = append(words, "private")
	}
	if message.Reference != nil {
		words = append(words, "reply")
	}
	if r.MultipartForm != nil && len(r.MultipartForm.File) > 0 {
		words = append(words, "file")
	}
	return strings.TrimSpace(strings.Join(append(words, message.Content), " "))
}

type planFunc func(chat.Request) (chat.Plan, bool)

func (planFunc) Commands() []chat.Command                  { return nil }
func (f planFunc) Plan(req chat.Request) (chat.Plan, bool) { return f(req) }

func always(delivery chat.Delivery, run func(context.Context) chat.Reply) planFunc {
	return func(chat.Request) (chat.Plan, bool) { return chat.Plan{Delivery: delivery, Run: run}, true }
}

func excuse(_ chat.Request, why Trouble) string {
	return map[Trouble]string{Busy: "busy", Failed: "sorry"}[why]
}

func dispatch(d *dispatcher, req chat.Request) {
	if req.Kind == chat.Posted {
		d.posted(req)
		return
	}
	hook := newWebhook(d.client.api, &interaction{ID: string(req.ID), ApplicationID: "1", Token: hookToken})
	d.interaction(req, hook, hook.callback)
}

func newTestDispatcher(client *Client, handler chat.Handler) *dispatcher {
	return newDispatcher(client, Service{Handler: handler, Excuse: excuse})
}
