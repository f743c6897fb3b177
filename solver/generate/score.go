package generate

import (
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/search"
	"example.com/sudokubot/solver/technique"
)

// A score says how near a puzzle is to the one that is hunted.
type score int

// The stages that a puzzle passes.
const (
	offered score = 100  // the technique has something to do, but easier ones do it first
	needed  score = 1000 // the easier ones are stuck, and it is not
	suits   score = 2000 // the puzzle meets the options
	perfect score = 3000 // and the technique is its key step
)

// The points within a stage.
const (
	perOption  score = 12 // for each option fewer in what may become a set of four
	perRung    score = 4  // for each easier technique that leaves the wanted one something to do
	perRemoval score = 2  // for each candidate that it then removes, up to mostRemovals
	perTenth   score = 8  // for each tenth that the rating is nearer to the difficulty

	mostRemovals = 8
	// chainResistance is the search.Resistance below which plain chains mostly finish a puzzle.
	// That is far quicker to work out than the chains are.
	chainResistance = 65
)

func (h *hunt) score(d *draft) score {
	p := grid.Position{Givens: d.givens}
	if h.rung > lastSingle {
		if p.Entries = search.Singles(&p); p.Entries == d.solution {
			return 0
		}
	}
	// Many changes only swap a given for a digit that singles fill in.
	if got, ok := h.known[p.Digits()]; ok {
		return got
	}
	if h.rung > plainChain && h.difficulty != solver.Expert {
		if resistance := h.resistance(&p); resistance < chainResistance {
			return score(resistance)
		}
	}
	got := h.climb(d, p.Board())
	if got < suits {
		h.known[p.Digits()] = got
	}
	return got
}

// climb lets the easier techniques loose one after another. The longer the wanted one still has
// something to do, the nearer the puzzle is to needing it.
func (h *hunt) climb(d *draft, b grid.Board) score {
	top := min(lastLocked, h.rung-1)
	h.exhaust(&b, 0, top)
	removals := h.removals(&b)
	if removals == 0 {
		return h.scoreAbsent(&b)
	}
	var near score
	for ; removals > 0; removals = h.removals(&b) {
		for top++; top < h.rung && !h.exhaust(&b, top, top); {
			top++
		}
		if top == h.rung {
			return h.scoreStuck(d, &b)
		}
		near = offered + score(top)*perRung + score(removals)*perRemoval
	}
	return near
}

// removals counts the candidates that the wanted technique's best step changes. Where that tells
// nothing, it is 1: chains are on offer nearly always, and an avoidable rectangle is not until
// harder steps have solved its corners.
func (h *hunt) removals(b *grid.Board) (n int) {
	if b.Open().Empty() {
		return 0
	}
	if id := h.wanted.ID; h.rung >= plainChain && id != technique.FrankenFish || id == technique.AvoidableRectangle {
		return 1
	}
	h.budget.Spend(findCost)
	for step := range h.wanted.Find(b, h.budget) {
		if h.fours == nil || h.fours.members(b, step) >= h.fours.room {
			n = max(n, len(step.Remove), 1)
		}
	}
	return min(n, mostRemovals)
}

// scoreAbsent scores a position in which the technique has nothing to do.
func (h *hunt) scoreAbsent(b *grid.Board) score {
	switch {
	case b.Open().Empty():
		return 0
	case h.fours != nil:
		return h.fours.nearness(b)
	}
	return perRung
}

// scoreStuck goes on from where the easier techniques are stuck. The fewer cells are left for
// harder ones, the better.
func (h *hunt) scoreStuck(d *draft, b *grid.Board) score {
	if !h.exhaust(b, h.rung, h.rung) {
		return offered + score(h.rung)*perRung
	}
	if off := h.offRating(d); off > 0 {
		return needed - score(off)*perTenth
	}
	if b.Open().Empty() || h.difficulty != "" && h.second == nil {
		return h.confirm(d)
	}
	return needed + score(grid.AllCells().Minus(b.Open()).Len())
}
