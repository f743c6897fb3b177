package think

import (
	"slices"
	"sync"

	"example.com/sudokubot/solver/grid"
)

type question struct {
	position grid.Position
	how      Reach
}

// recent remembers the last few results, so that turning the pages of a walkthrough does not solve
// a monster anew each time. Forgetting one costs only time.
type recent[K comparable, V any] struct {
	mu      sync.Mutex
	results []result[K, V] // the last used is last
}

type result[K comparable, V any] struct {
	key   K
	value V
}

func (r *recent[K, V]) find(key K) (value V, found bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i, known := range r.results {
		if known.key == key {
			r.results = append(slices.Delete(r.results, i, i+1), known)
			return known.value, true
		}
	}
	return value, false
}

func (r *recent[K, V]) keep(key K, value V) {
	const most = 16
	r.mu.Lock()
	defer r.mu.Unlock()
	r.results = append(r.results, result[K, V]{key, value})
	if len(r.results) > most {
		r.results = slices.Delete(r.results, 0, 1)
	}
}
