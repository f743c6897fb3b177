package work

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// halfLife is the time after which only half of someone's past use still counts.
const halfLife = 30 * time.Second

type limits struct {
	// capacity is what is shared out: cores or bytes.
	capacity int64
	// places and perUser count the tickets that are served and that wait together.
	places, perUser int
	wait            time.Duration
	// light is how much a user may have had, in capacity times seconds, before their server counts too.
	light float64
	// headStart is how long a ticket goes before all older ones, whoever it belongs to.
	headStart time.Duration
}

// queue shares something out. Of those who wait, the one who has had least of it lately goes next.
type queue struct {
	limits
	moved atomic.Uint64

	mu       sync.Mutex
	held     int64
	tickets  int
	waiting  []*ticket // oldest first
	accounts map[owner]*account
	halved   time.Time
	refused  uint64
	spent    time.Duration
}

// owner is a user or a server.
type owner struct {
	id       string
	isServer bool
}

type account struct {
	tickets int
	held    int64
	had     float64 // what was held, times the seconds
}

// ticket is one job's place in a queue.
type ticket struct {
	queue        *queue
	user, server *account
	weight       int64
	// own is set on the bot's own jobs, which have no cap and are never pushed out.
	own     bool
	served  chan struct{}
	pushOut func()

	holding, gone bool
	since         time.Time
	ran           time.Duration
}

func newQueue(l limits) *queue {
	return &queue{limits: l, accounts: map[owner]*account{}, halved: time.Now()}
}

// join returns nil if there is no place.
func (q *queue) join(c Caller, weight int64, perUser int, pushOut func()) *ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.forget()
	k := &ticket{
		queue: q, weight: weight, own: c.User == "", served: make(chan struct{}, 1), pushOut: pushOut,
		user: q.account(owner{c.User, false}), server: q.account(owner{cmp.Or(c.Server, c.User), true}),
	}
	if (!k.own && k.user.tickets >= perUser) || (q.tickets >= q.places && !q.makeRoom(k)) {
		q.refuse(k)
		return nil
	}
	q.count(k, +1)
	q.waiting = append(q.waiting, k)
	q.serve()
	return k
}

// refuse counts against the user, so that those who ask again and again soon stop being light.
func (q *queue) refuse(k *ticket) {
	q.refused++
	k.user.had += q.light / 2
}

func (q *queue) account(o owner) *account {
	if q.accounts[o] == nil {
		q.accounts[o] = new(account)
	}
	return q.accounts[o]
}

func (q *queue) forget() {
	halvings := time.Since(q.halved) / halfLife
	if halvings == 0 {
		return
	}
	q.halved = time.Now()
	for o, a := range q.accounts {
		a.had /= float64(int64(1) << min(halvings, 60))
		if a.tickets == 0 && a.had < float64(q.capacity)*slice.Seconds() {
			delete(q.accounts, o)
		}
	}
}

func (q *queue) count(k *ticket, change int) {
	q.tickets += change
	k.user.tickets += change
	k.server.tickets += change
}

// makeRoom pushes out the newest ticket of whoever has the most, if that is more than k's would be.
func (q *queue) makeRoom(k *ticket) bool {
	var out *ticket
	for _, w := range q.waiting {
		if !w.own && (out == nil || cmp.Or(w.user.tickets-out.user.tickets, w.server.tickets-out.server.tickets, cmp.Compare(out.ran, w.ran)) >= 0) {
			out = w
		}
	}
	if out == nil || (!k.own && cmp.Or(out.user.tickets-k.user.tickets-1, out.server.tickets-k.server.tickets-1) <= 0) {
		return false
	}
	q.refuse(out)
	q.remove(out)
	out.pushOut()
	return true
}

func (q *queue) isFull() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.tickets >= q.places
}

// leansOn reports whether a user has the most tickets allowed, or has one and has used much lately.
func (q *queue) leansOn(user string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	a := q.accounts[owner{id: user}]
	return user != "" && a != nil && (a.tickets >= q.perUser || (a.tickets > 0 && a.had > q.light))
}

// serve gives out what is free. The next in line is not passed over for needing much.
func (q *queue) serve() {
	for q.held < q.capacity {
		var next *ticket
		for _, w := range q.waiting {
			if q.withinShare(w) && (next == nil || w.before(next)) {
				next = w
			}
		}
		if next == nil || q.held+next.weight > q.capacity {
			return
		}
		q.stopWaiting(next)
		q.hold(next, true)
		next.served <- struct{}{}
	}
}

// withinShare keeps a user to half of all, and a server to less than all, but for one ticket.
func (q *queue) withinShare(k *ticket) bool {
	return k.own || ((k.user.held == 0 || k.user.held+k.weight <= q.capacity/2) &&
		(k.server.held == 0 || k.server.held+k.weight < q.capacity))
}

// debt orders those who wait: the lowest goes first. Asking for several things at once adds to it. The
// server's use is not counted for a user who has used little, so that a busy server does not delay them.
func (k *ticket) debt() float64 {
	debt := (k.user.had + slice.Seconds()*float64(k.weight)) * float64(k.user.tickets)
	if debt > k.queue.light {
		debt += k.server.had / 4
	}
	return debt
}

func (k *ticket) before(other *ticket) bool {
	if fresh := k.ran < k.queue.headStart; fresh != (other.ran < k.queue.headStart) {
		return fresh
	}
	return cmp.Or(cmp.Compare(k.debt(), other.debt()), cmp.Compare(k.ran, other.ran)) < 0
}

func (q *queue) hold(k *ticket, holding bool) {
	change := k.weight
	if !holding {
		change = -change
		spell := time.Since(k.since)
		k.ran += spell
		q.spent += spell
		k.user.had += spell.Seconds() * float64(k.weight)
		k.server.had += spell.Seconds() * float64(k.weight)
	}
	k.holding, k.since = holding, time.Now()
	q.held += change
	k.user.held += change
	k.server.held += change
}

func (q *queue) stopWaiting(k *ticket) {
	q.waiting = slices.DeleteFunc(q.waiting, func(w *ticket) bool { return w == k })
}

// ran returns how long a ticket that is being served has been, in all, and whether its user is a light one.
func (q *queue) ran(k *ticket) (_ time.Duration, light bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	return k.ran + time.Since(k.since), k.debt() <= q.light
}

// offer gives back what a ticket holds, and lines it up again. It may be served at once.
func (q *queue) offer(k *ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !k.holding {
		return
	}
	q.hold(k, false)
	q.forget()
	q.waiting = append(q.waiting, k)
	q.serve()
}

func (q *queue) leave(k *ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !k.gone {
		q.remove(k)
		q.serve()
	}
}

func (q *queue) remove(k *ticket) {
	k.gone = true
	q.count(k, -1)
	if k.holding {
		q.hold(k, false)
	} else {
		q.stopWaiting(k)
	}
}

func (q *queue) countRefusal() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.refused++
}
