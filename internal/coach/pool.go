package coach

import (
	"context"
	"math"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Lanes admit work to the CPU.
type Lanes interface {
	// Quick runs a job that is short as a rule, and Slow one that is long.
	Quick(ctx context.Context, job func(context.Context) error) error
	Slow(ctx context.Context, job func(context.Context) error) error
	// Crowded reports whether slow jobs are waiting.
	Crowded() bool
}

// Pool lets many people share a machine. Its coaches wait their turn, keep to the budgets of one
// request, and remember what is paged through. It is safe for concurrent use.
type Pool struct {
	lanes  Lanes
	recent *lru.Cache[question, any]
}

// NewPool returns a pool whose work goes through some lanes.
func NewPool(lanes Lanes) *Pool {
	const remembered = 48
	recent, _ := lru.New[question, any](remembered) // Only a size below one fails.
	return &Pool{lanes, recent}
}

// The budgets of one request, in the units of technique.Budget.
const (
	patternBudget = 500_000     // a classic's named patterns and chains
	generalBudget = 8_000_000   // a few seconds on any other puzzle
	reasonBudget  = 30_000_000  // the way to one fact
	forcingBudget = 240_000_000 // a classic's forcing chains
	endless       = math.MaxInt64 / 2
)

func (pool *Pool) budget(shared, alone int64) int64 {
	if pool == nil {
		return alone
	}
	return shared
}

type lane func(Lanes, context.Context, func(context.Context) error) error

var quick, slow lane = Lanes.Quick, Lanes.Slow

func run[T any](ctx context.Context, pool *Pool, in lane, job func(context.Context) (T, error)) (result T, err error) {
	if pool == nil {
		return job(ctx)
	}
	err = in(pool.lanes, ctx, func(ctx context.Context) (err error) {
		result, err = job(ctx)
		return err
	})
	return result, err
}

type question struct {
	position any
	about    string
}

// remember answers a question anew only if the pool has forgotten it. Nobody may change the answer.
func remember[T any](c *Coach, about string, answer func() (T, error)) (T, error) {
	if c.pool == nil {
		return answer()
	}
	asked := question{c.engine.key(), about}
	if known, found := c.pool.recent.Get(asked); found {
		return known.(T), nil
	}
	result, err := answer()
	if err == nil {
		c.pool.recent.Add(asked, result)
	}
	return result, err
}
