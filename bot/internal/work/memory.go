package work

import (
	"context"
	"errors"
	"math"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// ErrTooLarge means that a job needs more memory than there is for its kind.
var ErrTooLarge = errors.New("the job needs too much memory")

// A Pool is memory that is set aside for one use. A job may hold some of a pool while it waits for
// a later one, or for a lane, but never the other way round.
type Pool int

// The pools.
const (
	Files   Pool = iota // downloads
	Reading             // pictures and long texts while they are read
	poolCount
)

const (
	// usualLimit keeps the process well inside a container of 512 MB.
	usualLimit = 330 << 20
	// limitPerLongJob leaves long jobs a quarter of the limit, as they hold 3 MB on average.
	limitPerLongJob = 12 << 20
	// sweepAfter is how much is given back to a pool before the garbage is collected.
	sweepAfter = 32 << 20
)

// LimitMemory tells the garbage collector how much the process may take: GOMEMLIMIT if that is
// set, else the usual limit, or less in a small container. Call it before [New].
func LimitMemory() (undo func()) {
	before := debug.SetMemoryLimit(-1)
	if before == math.MaxInt64 {
		container, err := memlimit.FromCgroup()
		debug.SetMemoryLimit(limitWithin(container, err == nil))
	}
	return func() { debug.SetMemoryLimit(before) }
}

// limitWithin leaves room for what the collector does not count: the program itself, and SQLite.
func limitWithin(container uint64, known bool) int64 {
	if !known {
		return usualLimit
	}
	return int64(min(usualLimit, container/10*7))
}

type pool struct {
	*queue
	garbage atomic.Int64
}

func memoryLimit() int64 {
	if limit := debug.SetMemoryLimit(-1); limit != math.MaxInt64 {
		return limit
	}
	return usualLimit
}

func newPools() [poolCount]*pool {
	part := func(percent int64) *pool {
		bytes := memoryLimit() / 100 * percent
		return &pool{queue: newQueue(limits{capacity: bytes, places: 256, perUser: 4, wait: 30 * time.Second, light: float64(bytes) / 4})}
	}
	return [poolCount]*pool{Files: part(12), Reading: part(63)}
}

// Holding runs job once so many bytes are set aside for it. Otherwise it returns [ErrBusy],
// [ErrTooLarge] or the error of ctx. The job's result must not keep that memory.
func Holding[T any](ctx context.Context, lanes *Lanes, from Pool, bytes int64, job func() (T, error)) (T, error) {
	var none T
	p := lanes.pools[from]
	if bytes > p.capacity {
		return none, ErrTooLarge
	}
	t := newTurn(ctx, lanes)
	defer t.end()
	if !t.join(p.queue, bytes, p.perUser, p.wait) {
		return none, t.whyEnded()
	}
	defer p.sweep(bytes)
	return job()
}

// sweep frees what jobs have left behind before others may take its place.
func (p *pool) sweep(bytes int64) {
	if p.garbage.Add(bytes) >= sweepAfter {
		p.garbage.Store(0)
		debug.FreeOSMemory()
	}
}
