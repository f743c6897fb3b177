package discord

import (
	"context"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/gateway"
	"example.com/sudokubot/bot/internal/discord/retry"
	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/internal/testing/sharedtest"
)

// rig is a client that serves a parrot to the stand-in, with its waits shortened.
type rig struct {
	*testing.T
	*discordtest.Server
	ctx     context.Context
	guild   *discordtest.Guild
	room    *discordtest.Channel
	user    *discordtest.User
	ada     discordtest.Actor
	timing  gateway.Timing
	service Service
	// release lets /slow answer.
	release chan struct{}
	log     syncLog

	// Of the latest client.
	client  *Client
	stop    context.CancelFunc
	stopped func() error
}

type syncLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *syncLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *syncLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// parrot repeats messages, and answers /quick and /slow with a text and a file.
type parrot struct{ release <-chan struct{} }

func (parrot) Commands() []chat.Command {
	text := chat.Translated{"en": "A command"}
	return []chat.Command{{Name: "quick", Description: text, Reach: chat.Anywhere}, {Name: "slow", Description: text}}
}

func (p parrot) Plan(req chat.Request) (chat.Plan, bool) {
	return chat.Plan{Run: func(ctx context.Context) chat.Reply {
		if req.Name == "slow" {
			select {
			case <-p.release:
			case <-ctx.Done():
			}
		}
		if req.Kind == chat.Posted {
			return chat.Reply{Text: req.Message.Text}
		}
		return picture
	}}, true
}

var picture = chat.Reply{Text: "done", Fallback: "plain", Files: []chat.File{{Name: "board.png", Data: []byte("pixels")}}}

func newRig(t *testing.T, cfg discordtest.Config) *rig {
	t.Helper()
	if schema, ok := sharedtest.Find("discord/openapi.json"); ok {
		cfg.SchemaPath = schema
	}
	if cfg.AckWindow == 0 {
		cfg.AckWindow = time.Minute // A loaded machine is no fault of the bot.
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	r := &rig{T: t, Server: must(discordtest.Start(cfg)), ctx: ctx, release: make(chan struct{})}
	r.guild, r.user = r.AddGuild("Puzzlers"), r.AddUser("ada")
	r.room = r.guild.AddChannel("general")
	r.ada = r.user.In(r.room)
	r.service = Service{Handler: parrot{r.release}, Excuse: excuse}
	r.timing = gateway.Timing{Patience: time.Minute, IdentifySpacing: 20 * time.Millisecond, Reconnect: retry.Backoff{First: 10 * time.Millisecond, Longest: time.Second}}
	t.Cleanup(func() {
		cancel()
		r.Close()
		if log := r.log.String(); t.Failed() || strings.Contains(log, r.Token()) || strings.Contains(log, "interaction.") {
			t.Errorf("the log, which may hold no token:\n%s", log)
		}
	})
	return r
}

func (r *rig) newClient() *Client {
	r.client = must(New(Options{Token: r.Token(), APIURL: r.APIURL(), Log: slog.New(slog.NewTextHandler(&r.log, nil))}))
	r.client.gateway.Timing, r.client.api.Backoff = r.timing, r.timing.Reconnect
	return r.client
}

// launch starts a client without waiting for it.
func (r *rig) launch() {
	client, service := r.newClient(), r.service
	ctx, stop := context.WithCancel(r.ctx)
	served := make(chan error, 1)
	go func() { served <- client.Serve(ctx, service) }()
	stopped := sync.OnceValue(func() error { return <-served })
	r.stop, r.stopped = stop, stopped
	r.Cleanup(func() { stop(); _ = stopped() })
}

func (r *rig) start() {
	r.Helper()
	r.launch()
	r.awaitReady()
}

// startHTTP starts a client without the gateway, has Discord deliver to it, and returns its address.
func (r *rig) startHTTP() string {
	r.Helper()
	r.service.NoGateway = true
	r.service.Interactions = must(new(net.ListenConfig).Listen(r.ctx, "tcp", "127.0.0.1:0"))
	r.start()
	address := r.service.Interactions.Addr().String()
	r.check(r.DeliverTo(r.ctx, address))
	return address
}

func (r *rig) awaitReady() {
	r.Helper()
	r.check(r.WaitCommands(r.ctx))
	r.until("readiness", func() bool { return r.client.Ready() == nil })
}

func (r *rig) until(what string, done func() bool) {
	r.Helper()
	for !done() {
		if retry.Sleep(r.ctx, 10*time.Millisecond) != nil {
			r.Fatalf("waited in vain for %s; refusals: %v", what, r.Refusals())
		}
	}
}

func (r *rig) awaitLog(text string) {
	r.Helper()
	r.until(text, func() bool { return r.logged(text) })
}

func (r *rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) sent(in *discordtest.Interaction, err error) *discordtest.Interaction {
	r.Helper()
	r.check(err)
	return in
}

func (r *rig) wantAnswer(in *discordtest.Interaction, text string) discordtest.Message {
	r.Helper()
	answer, err := in.Answer(r.ctx)
	r.check(err)
	if answer.Content != text {
		r.Errorf("answered %q, want %q", answer.Content, text)
	}
	return answer
}

// deferred runs /slow until it has been deferred.
func (r *rig) deferred() *discordtest.Interaction {
	r.Helper()
	in := r.sent(r.ada.Slash("slow"))
	ack, err := in.Ack(r.ctx)
	if err != nil || ack.Type != discordtest.CallbackDefer {
		r.Fatalf("got %+v, %v, want a deferral", ack, err)
	}
	return in
}

func (r *rig) hears() {
	r.Helper()
	r.wantAnswer(r.sent(r.ada.Slash("quick")), "done")
}

func (r *rig) awaitReply(room *discordtest.Channel, to discordtest.Message) {
	r.Helper()
	_, err := room.WaitMessage(r.ctx, func(m discordtest.Message) bool { return m.Author.Bot && m.Content == to.Content })
	r.check(err)
}

// wantSaid stops the client, so that nothing can come later, and counts the bot's messages.
func (r *rig) wantSaid(n int) {
	r.Helper()
	r.stop()
	r.check(r.stopped())
	said := slices.DeleteFunc(r.room.Messages(), func(m discordtest.Message) bool { return !m.Author.Bot })
	if len(said) != n {
		r.Errorf("the bot said %d things, want %d", len(said), n)
	}
}

func (r *rig) wantRefusals(n int) {
	r.Helper()
	if refusals := r.Refusals(); len(refusals) != n {
		r.Errorf("Discord refused %v, want %d refusals", refusals, n)
	}
}

func (r *rig) wantIdentifies(n int) {
	r.Helper()
	if stats := r.Gateway(); stats.Identifies != n {
		r.Errorf("got %+v, want %d Identifies", stats, n)
	}
}

func (r *rig) wantStop(reason string) {
	r.Helper()
	if err := r.stopped(); err == nil || !strings.Contains(err.Error(), reason) {
		r.Errorf("stopped with %v, want %q", err, reason)
	}
}

func (r *rig) logged(text string) bool { return strings.Contains(r.log.String(), text) }

// secretive is a parrot whose replies turn out to be private.
type secretive struct{ parrot }

func (s secretive) Plan(req chat.Request) (chat.Plan, bool) {
	plan, ok := s.parrot.Plan(req)
	return chat.Plan{Run: func(ctx context.Context) chat.Reply {
		reply := plan.Run(ctx)
		reply.Private = true
		return reply
	}}, ok
}
