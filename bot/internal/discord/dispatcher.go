package discord

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

const (
	// deferAfter leaves half of Discord's three seconds for the way here and back.
	deferAfter = 1500 * time.Millisecond
	// deferAtLeast is what is left of that for an interaction that is late, or seems so by our clock.
	deferAtLeast = 500 * time.Millisecond
	// runTimeout leaves time to reply before an interaction's token expires.
	runTimeout = 10 * time.Minute
	// sendTimeout is as long as that token lives. Replies to messages keep to it too.
	sendTimeout = 15 * time.Minute
)

// Trouble is a reason why the handler's reply cannot be had.
type Trouble uint8

// The kinds of trouble.
const (
	Busy   Trouble = iota + 1 // too many requests are in hand, in all or of this user
	Failed                    // the handler panicked, or Discord refused its reply
)

// Excuse words trouble for the person who made the request.
type Excuse func(chat.Request, Trouble) string

// dispatcher answers each request once, on a goroutine of its own.
type dispatcher struct {
	client     *Client
	handler    chat.Handler
	excuse     Excuse
	deferAfter time.Duration

	admission
	reports *rate.Limiter

	// Work outlives the connection that brought it, and sending outlives the work.
	workCtx, sendCtx      context.Context
	stopWork, stopSending context.CancelFunc

	mu      sync.Mutex
	inHand  int
	idle    chan struct{}  // closed while nothing is in hand
	notices []chat.Request // of membership; the first is being handled
}

func newDispatcher(client *Client, service Service) *dispatcher {
	d := &dispatcher{
		client:     client,
		handler:    service.Handler,
		excuse:     service.Excuse,
		deferAfter: deferAfter,
		admission:  newAdmission(service.UserLimit),
		reports:    rate.NewLimiter(1, 100),
	}
	d.workCtx, d.stopWork = context.WithCancel(context.Background())
	d.sendCtx, d.stopSending = context.WithCancel(context.Background())
	return d
}

// interaction starts on an interaction, whose first response goes to respond. It never waits, and
// reports false for a repeat.
func (d *dispatcher) interaction(req chat.Request, hook webhook, respond respondFunc) bool {
	arrived, wait := time.Now(), d.deferAfter
	if !req.At.IsZero() { // It may have waited out a reconnect.
		wait = min(wait, max(wait-arrived.Sub(req.At), deferAtLeast))
	}
	due := arrived.Add(wait)
	timed := func(ctx context.Context, first response) error {
		d.client.metrics.firstResponse.Observe(time.Since(arrived).Seconds())
		return respond(ctx, first)
	}
	return d.start(req, func(ctx context.Context, busy bool) error {
		var notes meanwhile
		var r *responder
		req := req
		req.Meanwhile = notes.by(ctx, func(ctx context.Context, text string) { r.note(ctx, text) })
		plan, ok := d.plan(req)
		r = newResponder(req, plan.Delivery, hook, timed)
		if !ok {
			return r.deliver(ctx, chat.Reply{})
		}
		if busy { // A deferral would only add calls.
			return r.deliver(ctx, d.apology(req, Busy))
		}
		reply, err := d.await(ctx, r, plan, due, &notes)
		if err != nil {
			return err
		}
		reply, sent := d.lighten(req, reply)
		defer sent()
		err = r.deliver(ctx, reply)
		if err != nil && worthExcusing(req, err) {
			_ = r.deliver(ctx, d.apology(req, Failed)) // The first failure is the one to report.
		}
		return err
	})
}

// worthExcusing reports whether the reply surely did not arrive, while another still could.
func worthExcusing(req chat.Request, err error) bool {
	return req.Kind != chat.Typing && !rest.Transient(err) && !rest.HasCode(err,
		discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged,
		discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeInvalidWebhookTokenProvided)
}

// await works out the reply, and defers if that is not done when the first response is due.
func (d *dispatcher) await(ctx context.Context, r *responder, plan chat.Plan, due time.Time, notes *meanwhile) (chat.Reply, error) {
	defer notes.end()
	if r.req.Kind == chat.Typing { // Suggestions cannot be deferred.
		return d.run(r.req, plan, time.Until(due)), nil
	}
	deferred := make(chan error, 1)
	timer := time.AfterFunc(time.Until(due), func() {
		notes.mu.Lock()
		defer notes.mu.Unlock()
		deferred <- r.deferReply(ctx)
	})
	reply := d.run(r.req, plan, runTimeout)
	if timer.Stop() {
		return reply, nil
	}
	return reply, <-deferred
}

// posted starts on a posted message. It never waits.
func (d *dispatcher) posted(req chat.Request) {
	d.start(req, func(ctx context.Context, busy bool) error {
		var notes meanwhile
		var note chat.MessageID
		var plan chat.Plan
		req := req
		req.Meanwhile = notes.by(ctx, func(ctx context.Context, text string) {
			if !req.IsOverheard() && (plan.Delivery != chat.Private || req.Server == "") {
				note, _ = d.client.reply(ctx, req, string(req.ID)+"/note", chat.Reply{Text: text})
			}
		})
		plan, ok := d.plan(req)
		if !ok {
			return nil
		}
		var reply chat.Reply
		if busy {
			reply, plan.Delivery = d.apology(req, Busy), chat.Public
		} else {
			reply = d.run(req, plan, runTimeout)
		}
		notes.end()
		reply, sent := d.lighten(req, reply)
		defer sent()
		switch {
		case reply.Silent(), req.IsOverheard() && !d.charge(req.User.ID):
			return nil
		case plan.Delivery == chat.Private && req.Server != "":
			return d.client.answerPrivately(ctx, req, reply)
		}
		return d.client.answerInPlaceOf(ctx, note, req, reply)
	})
}

// plan asks the handler, and plans an apology instead if it panics.
func (d *dispatcher) plan(req chat.Request) (plan chat.Plan, ok bool) {
	plan, ok = chat.Plan{Run: func(context.Context) chat.Reply { return d.apology(req, Failed) }}, true
	defer d.client.survive()
	return d.handler.Plan(req)
}

func (d *dispatcher) run(req chat.Request, plan chat.Plan, limit time.Duration) (reply chat.Reply) {
	ctx, cancel := context.WithTimeout(d.workCtx, limit)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			d.client.logPanic(cause)
			reply = d.apology(req, Failed)
		}
	}()
	return plan.Run(ctx)
}

// apology is silence for someone who did not address the bot.
func (d *dispatcher) apology(req chat.Request, why Trouble) chat.Reply {
	if req.IsOverheard() {
		return chat.Reply{}
	}
	return chat.Reply{Text: d.excuse(req, why), Private: true}
}

// survive, when deferred, logs a panic and ends it.
func (c *Client) survive() {
	if cause := recover(); cause != nil {
		c.logPanic(cause)
	}
}

// logPanic gives only the type of a value that the program chose, as it may hold a user's text.
func (c *Client) logPanic(cause any) {
	c.metrics.panics.Inc()
	what := fmt.Sprintf("%T", cause)
	if fault, ok := cause.(runtime.Error); ok {
		what = fault.Error()
	}
	c.log.Error("recovered from a panic", "panic", what, "stack", string(debug.Stack()))
}
