package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// The lengths of alternating chains, in strong links.
const (
	shortChain = 3
	longChain  = 10
)

// walker follows strong and weak links in turn, from a start that is taken to be false.
type walker struct {
	*board
	graph
	linkedAt int
	// round numbers the walks. The arrays hold the last in which a node was found on, found off,
	// or clashed with the start.
	round            int
	on, off, clashes [nodes]int
	// onBy and offBy lead back to the start.
	onBy, offBy [nodes]edge
}

// walker returns a function that gives the one walker, with the links of the board as it is now.
func (b *board) walker() func() *walker {
	var w *walker
	return func() *walker {
		if w == nil {
			clues := b.surveyed()
			w = &walker{board: b, graph: graph{clues: clues, ruled: make([][][2]node, len(clues)),
				ruledAt: make([]int, len(clues))}}
		}
		if w.linkedAt != b.now {
			b.link(&w.graph)
			w.linkedAt = b.now
		}
		return w
	}
}

// shortest finds the shortest chain whose two ends, of which one is true, both clash with some
// candidate. Its weak links may come from any rule.
func (w *walker) shortest(longest int) (best *found) {
	for _, start := range w.present(w.open, anyDigit) {
		if n := nodeOf(start.Cell, start.Digit); len(w.strong[n]) > 0 && w.spend() {
			f := w.walk(n, longest)
			if f != nil && len(f.Chain) == 2 {
				tellAsCases(&f.Step)
			}
			if w.accepts(f) {
				best, longest = f, len(f.Chain)/2-1
			}
		}
	}
	return best
}

// tellAsCases rewrites a chain of one strong link, which people see as two cases.
func tellAsCases(s *Step) {
	off, on := s.Chain[0], s.Chain[1]
	s.Technique, s.Chain, s.Cells, s.Digits = EveryCase, nil, variant.CellsOf(off.Cell, on.Cell), off.Digits|on.Digits
	if on.By != nil {
		s.Cover = []Clue{*on.By}
	}
}

func (w *walker) walk(start node, longest int) *found {
	w.round++
	for _, e := range w.weak[start] {
		w.clashes[e.to] = w.round
	}
	w.off[start] = w.round
	for frontier := []node{start}; longest > 0 && len(frontier) > 0; longest-- {
		var next []node
		for _, from := range frontier {
			for _, strong := range w.strong[from] {
				end := strong.to
				if w.on[end] == w.round {
					continue
				}
				w.on[end], w.onBy[end] = w.round, edge{from, strong.clue}
				w.trial.Work += 1 + len(w.weak[end])/16
				for _, weak := range w.weak[end] {
					if w.clashes[weak.to] == w.round {
						return w.chain(start, end)
					}
					if w.off[weak.to] != w.round && len(w.strong[weak.to]) > 0 {
						w.off[weak.to], w.offBy[weak.to] = w.round, edge{end, weak.clue}
						next = append(next, weak.to)
					}
				}
			}
		}
		frontier = next
	}
	return nil
}

func (w *walker) chain(start, end node) *found {
	f := &found{Step: Step{Technique: technique.AIC}}
	for on := end; ; {
		strong := w.onBy[on]
		truth, off := Link{Cell: on.cell(), Digits: on.digit().Set()}, strong.to
		if strong.clue == nil {
			f.needs = append(f.needs, need{on.cell().Set(), anyDigit})
		} else {
			truth.By, truth.LastPlace = new(clueOf(strong.clue)), true
			f.needs = append(f.needs, need{strong.clue.Area, truth.Digits})
		}
		f.Chain = append(f.Chain, truth, Link{Cell: off.cell(), Digits: off.digit().Set(), Off: true})
		if off == start {
			break
		}
		on = w.offBy[off].to
		f.Chain[len(f.Chain)-1].By = w.why(f, off, w.offBy[off])
	}
	slices.Reverse(f.Chain)
	for _, e := range w.weak[end] {
		gone := variant.Candidate{Cell: e.to.cell(), Digit: e.to.digit()}
		if w.clashes[e.to] != w.round || slices.Contains(f.Remove, gone) {
			continue
		}
		f.Remove = append(f.Remove, gone)
		w.cite(f, start, e.to)
		w.cite(f, end, e.to)
	}
	return f
}

// why returns the reason for a weak link, which is nil within a cell, and notes what it needs.
func (w *walker) why(f *found, from node, e edge) *Clue {
	switch {
	case e.clue != nil:
		f.needs = append(f.needs, need{e.clue.Area, anyDigit})
		return new(clueOf(e.clue))
	case from.cell() != e.to.cell():
		return &Clue{Rule: w.WhySees(from.cell(), e.to.cell())}
	}
	return nil
}

// cite names the clue by which two candidates clash, unless they are peers or share a cell.
func (w *walker) cite(f *found, end, gone node) {
	e := w.weak[end][slices.IndexFunc(w.weak[end], func(e edge) bool { return e.to == gone })]
	if e.clue == nil {
		return
	}
	clue := *w.why(f, end, e)
	if !slices.ContainsFunc(f.Clues, func(k Clue) bool {
		return k.ID == clue.ID &&
			slices.Equal(k.Cells, clue.Cells)
	}) {
		f.Clues = append(f.Clues, clue)
	}
}
