package think

import (
	"slices"
	"sync"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

type question struct {
	position grid.Position
	how      Reach
}

// deepResults remembers the last few results of the long lane, so that turning the pages of a
// walkthrough does not solve a monster anew each time. Forgetting one costs only time.
type deepResults struct {
	mu     sync.Mutex
	recent []deepResult // the last used is last
}

type deepResult struct {
	question
	result solver.Result
}

func (d *deepResults) find(q question) (solver.Result, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for i, known := range d.recent {
		if known.question == q {
			d.recent = append(slices.Delete(d.recent, i, i+1), known)
			return known.result, true
		}
	}
	return solver.Result{}, false
}

func (d *deepResults) keep(q question, result solver.Result) {
	const most = 16
	d.mu.Lock()
	defer d.mu.Unlock()
	d.recent = append(d.recent, deepResult{q, result})
	if len(d.recent) > most {
		d.recent = slices.Delete(d.recent, 0, 1)
	}
}
