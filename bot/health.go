package bot

import (
	"cmp"
	"context"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"example.com/sudokubot/bot/internal/store"
)

const (
	// probeTimeout keeps an answer within the second that Kubernetes allows by default.
	probeTimeout = 700 * time.Millisecond
	probeAge     = 250 * time.Millisecond
	// inspectionShare is the inverse of the share of time spent on looking through a SQLite file.
	inspectionShare = 200
)

// health knows how the database is, however often and by however many it is asked.
type health struct {
	store  *store.Store
	probes singleflight.Group

	mu                     sync.Mutex
	found, damage          *store.HealthError
	probedAt, probingSince time.Time
	nextInspection         time.Time
}

// fault returns nil if the database can be read and written.
func (h *health) fault() *store.HealthError {
	select {
	case <-h.probes.DoChan("inspect", func() (any, error) { h.inspect(); return nil, nil }):
	case <-time.After(probeTimeout / 7): // A large file's verdict is for a later caller.
	}
	select {
	case <-h.probes.DoChan("probe", func() (any, error) { h.probe(); return nil, nil }):
	case <-time.After(time.Until(h.probeEnds())): // SQLite cannot be interrupted while it waits for a lock.
		return &store.HealthError{Fault: store.Locked, Cause: context.DeadlineExceeded}
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	return cmp.Or(h.damage, h.found)
}

// probeEnds is when the probe that is running should have ended, or else one that starts now.
func (h *health) probeEnds() time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	return cmp.Or(h.probingSince, time.Now()).Add(probeTimeout * 8 / 7)
}

func (h *health) probe() {
	if time.Since(h.probedAt) < probeAge {
		return
	}
	h.mu.Lock()
	h.probingSince = time.Now()
	h.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	found := h.store.Probe(ctx)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.found, h.probedAt, h.probingSince = found, time.Now(), time.Time{}
}

func (h *health) inspect() {
	start := time.Now()
	if start.Before(h.nextInspection) {
		return
	}
	damage := h.store.Inspect(context.Background())
	h.mu.Lock()
	defer h.mu.Unlock()
	if damage != nil && damage.Fault == store.Locked { // The probe tells of that, and the time was spent waiting.
		return
	}
	h.damage, h.nextInspection = damage, start.Add(inspectionShare*time.Since(start))
}
