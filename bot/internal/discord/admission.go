package discord

import (
	"context"
	"runtime"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"example.com/sudokubot/bot/internal/chat"
)

const (
	maxInteractions = 2048 // being answered
	// maxMessages is apart from that, because replies to plain messages can queue behind a
	// channel's rate limit, and must not crowd out commands.
	maxMessages = 1024
	maxRefusing = 512 // being told that the bot is busy; more wait their turn
	// refuseTimeout is all the time that Discord gives a first response. It bounds the queue of refusals.
	refuseTimeout = 3 * time.Second

	rememberedIDs   = 8192
	rememberedUsers = 4096
)

// answerFunc answers a request, or only says that the bot is busy.
type answerFunc func(ctx context.Context, busy bool) error

// admission decides whether a request is worked on.
type admission struct {
	seen                             *lru.Cache[chat.RequestID, struct{}]
	users                            *lru.Cache[chat.UserID, *rate.Limiter]
	userLimit                        int
	interactions, messages, refusing *semaphore.Weighted
	uploads, spareUploads            *semaphore.Weighted
	shares                           *shares
}

func newAdmission(userLimit int) admission {
	return admission{
		seen:         newCache[chat.RequestID, struct{}](rememberedIDs),
		users:        newCache[chat.UserID, *rate.Limiter](rememberedUsers),
		userLimit:    userLimit,
		interactions: semaphore.NewWeighted(maxInteractions),
		messages:     semaphore.NewWeighted(maxMessages),
		refusing:     semaphore.NewWeighted(maxRefusing),
		uploads:      semaphore.NewWeighted(maxUploads),
		spareUploads: semaphore.NewWeighted(2 * maxUploads),
		shares:       newShares(),
	}
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // It fails only for a size below 1.
	return cache
}

// charge counts a request against its user's limit, and reports whether it is within it.
func (a *admission) charge(user chat.UserID) bool {
	if a.userLimit == 0 {
		return true
	}
	limiter, known := a.users.Get(user)
	if !known {
		limiter = rate.NewLimiter(rate.Every(time.Minute/time.Duration(a.userLimit)), a.userLimit)
		a.users.Add(user, limiter)
	}
	return limiter.Allow()
}

// start answers or refuses a request on a goroutine of its own, and reports false for a repeat. It
// never waits. Chatting and typing do not count against a user's limit.
func (d *dispatcher) start(req chat.Request, answer answerFunc) bool {
	if repeat, _ := d.seen.ContainsOrAdd(req.ID, struct{}{}); repeat {
		return false
	}
	slots, result := d.interactions, answered
	if req.Kind == chat.Posted {
		slots = d.messages
	}
	switch {
	case req.Kind != chat.Typing && !req.IsOverheard() && !d.charge(req.User.ID):
		result = overLimit
	case !d.shares.take(req):
		result = overloaded
	case !slots.TryAcquire(1):
		d.shares.giveBack(req)
		result = overloaded
	}
	d.spawn(func() {
		var err error
		if result == answered {
			defer d.shares.giveBack(req)
			if req.Kind == chat.Slash {
				growStack(false)
			}
			err = d.work(slots, answer)
		} else {
			err = d.refuse(answer)
		}
		if err != nil {
			result = undelivered
			d.report(req, err)
		}
		d.client.metrics.requests.WithLabelValues(kindNames[req.Kind], string(result)).Inc()
	})
	return true
}

func (d *dispatcher) work(slots *semaphore.Weighted, answer answerFunc) error {
	defer slots.Release(1)
	ctx, cancel := context.WithTimeout(d.sendCtx, sendTimeout)
	defer cancel()
	return answer(ctx, false)
}

// growStack takes the stack that a lookup needs while there is little to copy. Growing by steps took
// a twentieth of an easy one's time. Nothing is written, as use is always false.
//
//go:noinline
func growStack(use bool) {
	if use {
		runtime.KeepAlive(new([48 << 10]byte))
	}
}

func (d *dispatcher) refuse(answer answerFunc) error {
	ctx, cancel := context.WithTimeout(d.sendCtx, refuseTimeout)
	defer cancel()
	if err := d.refusing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer d.refusing.Release(1)
	return answer(ctx, true)
}

// report logs a reply that was lost. In an outage they all are, and the metrics count the rest.
func (d *dispatcher) report(req chat.Request, err error) {
	if d.reports.Allow() {
		d.client.log.Warn("could not deliver a reply", "request", req.ID, "server", req.Server, "channel", req.Channel, "error", err)
	}
}
