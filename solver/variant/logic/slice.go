package logic

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// use is a step in a plan, with those of its removals that later steps need.
type use struct {
	*found
	wanted []variant.Candidate
	// premises are the earlier removals that it rests on.
	premises []variant.Candidate
	// inFull asks for all its removals that follow, wanted or not.
	inFull bool
}

// plan is steps in an order in which they hold.
type plan []*use

func everything(layers []layer) (all plan) {
	for _, l := range layers {
		for _, f := range l.steps {
			all = append(all, &use{found: f, wanted: f.Remove})
		}
	}
	return all
}

// slicer goes back through the layers of a search.
type slicer struct {
	*board
	layers []layer
	// wanted holds the removals that the steps kept so far rest on.
	wanted rules.Candidates
	// depth holds the layer that removed each candidate.
	depth map[variant.Candidate]int
}

// slice returns the steps that a digit rests on, and last the one that places it.
func (b *board) slice(layers []layer, single *found) plan {
	s := slicer{board: b, layers: layers, depth: map[variant.Candidate]int{}}
	for i, l := range layers {
		for _, f := range l.steps {
			for _, gone := range f.Remove {
				s.depth[gone] = i
			}
		}
	}
	way := plan{s.keep(&use{found: single, premises: s.premisesOf(single, nil, &b.left)})}
	for i := range slices.Backward(layers) {
		for u := s.bestOf(&layers[i]); u != nil; u = s.bestOf(&layers[i]) {
			way = append(way, s.keep(u))
		}
	}
	slices.Reverse(way)
	return way
}

func (s *slicer) keep(u *use) *use {
	for _, at := range u.wanted {
		s.wanted[at.Cell] &^= at.Digit.Set()
	}
	for _, at := range u.premises {
		s.wanted[at.Cell] |= at.Digit.Set()
	}
	return u
}

func (s *slicer) isWanted(at variant.Candidate) bool { return s.wanted[at.Cell].Has(at.Digit) }

// bestOf returns the step of a layer that makes wanted removals at the least cost for each, if any does.
func (s *slicer) bestOf(l *layer) (best *use) {
	const compared = 4
	var uses []*use
	for _, f := range l.steps {
		if slices.ContainsFunc(f.Remove, s.isWanted) {
			wanted := slices.DeleteFunc(slices.Clone(f.Remove), func(at variant.Candidate) bool {
				return !s.isWanted(at)
			})
			uses = append(uses, &use{found: f, wanted: wanted})
		}
	}
	slices.SortStableFunc(uses, func(a, b *use) int { return a.weight()*len(b.wanted) - b.weight()*len(a.wanted) })
	least := 0
	for i, u := range uses[:min(len(uses), compared)] {
		if i > 0 && !slices.Contains(u.wanted, uses[0].wanted[0]) {
			continue // It is no rival.
		}
		u.premises = s.premisesOf(u.found, u.wanted, &l.before)
		if cost := u.weight() + s.guessCost(u.premises); best == nil || cost*len(best.wanted) < least*len(u.wanted) {
			best, least = u, cost
		}
	}
	return best
}

// guessCost is about what it takes to make some removals, beyond those that are wanted anyway.
func (s *slicer) guessCost(removals []variant.Candidate) (cost int) {
	var counted variant.Cells
	for _, at := range removals {
		if !s.isWanted(at) && !counted.Has(at.Cell) {
			counted, cost = counted.With(at.Cell), cost+8+3*s.depth[at]
		}
	}
	return cost
}

// premisesOf returns the removals, of those that led to a position, without which a step does not do
// what is wanted of it.
func (s *slicer) premisesOf(f *found, wanted []variant.Candidate, at *rules.Candidates) (needed []variant.Candidate) {
	var absent rules.Candidates
	for _, n := range f.needs {
		for c := range n.cells.All() {
			for d := range (s.layers[0].before[c] & n.digits &^ at[c] &^ absent[c]).All() {
				needed, absent[c] = append(needed, variant.Candidate{Cell: c, Digit: d}), absent[c]|d.Set()
			}
		}
	}
	if f.follows == nil {
		return needed
	}
	// The dearest are given back first: those that nothing else wants, and of those the latest.
	price := func(at variant.Candidate) int {
		if s.isWanted(at) {
			return s.depth[at] - len(s.layers)
		}
		return s.depth[at]
	}
	slices.SortStableFunc(needed, func(a, b variant.Candidate) int { return cmp.Compare(price(b), price(a)) })
	loose := *at
	return giveBack(&loose, needed, func() bool { return f.follows(&loose, wanted) })
}

// giveBack restores as many candidates as it can while a claim holds, the first ones first, and
// returns the others.
func giveBack(loose *rules.Candidates, removed []variant.Candidate, holds func() bool) []variant.Candidate {
	if len(removed) == 0 {
		return nil
	}
	for _, at := range removed {
		loose[at.Cell] |= at.Digit.Set()
	}
	if holds() {
		return nil
	}
	for _, at := range removed {
		loose[at.Cell] &^= at.Digit.Set()
	}
	if len(removed) == 1 {
		return removed
	}
	half := len(removed) / 2
	first := giveBack(loose, removed[:half], holds)
	return slices.Concat(first, giveBack(loose, removed[half:], holds))
}

// shrink leaves out each step that the others can do without. It changes the board.
func (b *board) shrink(start *rules.Candidates, way plan) plan {
	const longest = 80
	single := way[len(way)-1].found
	for i := min(len(way), longest) - 2; i >= 0 && len(way) > 2; i = min(i, len(way)-1) - 1 {
		layers := b.replay(start, slices.Delete(slices.Clone(way[:len(way)-1]), i, i+1))
		if len(layers) > 0 && b.meets(single) {
			way = b.slice(layers, single)
		}
	}
	return way
}

// replay takes those steps of a plan that hold, each as far as it goes.
func (b *board) replay(start *rules.Candidates, way plan) (layers []layer) {
	b.restore(start)
	for _, u := range way {
		f := *u.found
		f.offered = u.allOffered()
		switch {
		case f.clue != nil:
			f.Remove = b.lost(f.Cells, b.narrowed(&b.left, f.clue))
		case f.follows == nil && b.meets(&f):
			f.Remove = b.stillThere(f.Remove)
		case f.follows != nil && f.follows(&b.left, u.wanted):
			f.Remove = b.stillThere(u.wanted)
		default:
			continue
		}
		layers = append(layers, layer{b.left, []*found{&f}})
		b.removeAll(f.Remove)
	}
	return layers
}

// meets reports whether the board lacks all the candidates that a step needs it to lack.
func (b *board) meets(f *found) bool {
	return !slices.ContainsFunc(f.needs, func(n need) bool { return b.digitsOf(n.cells.And(b.open))&n.digits != 0 })
}

func (b *board) stillThere(candidates []variant.Candidate) []variant.Candidate {
	return slices.DeleteFunc(slices.Clone(candidates), func(c variant.Candidate) bool {
		return !b.places[c.Digit].Has(c.Cell)
	})
}

// inTellingOrder puts each step of a plan as near as it can to the first that needs it, with ideas
// before the bookkeeping that does not rest on them.
func (p plan) inTellingOrder() (ordered plan) {
	makers, earlier, ideas := map[variant.Candidate]*use{}, map[*use][]*use{}, p.depths()
	for _, u := range p {
		for _, at := range u.premises {
			if maker := makers[at]; maker != nil && !slices.Contains(earlier[u], maker) {
				earlier[u] = append(earlier[u], maker)
			}
		}
		for _, at := range u.wanted {
			makers[at] = u
		}
	}
	var visit func(*use)
	visit = func(u *use) {
		if slices.Contains(ordered, u) {
			return
		}
		slices.SortStableFunc(earlier[u], func(a, b *use) int {
			return cmp.Or(ideas[b]-ideas[a], len(earlier[b])-len(earlier[a]), cmp.Compare(a.kind(), b.kind()))
		})
		for _, before := range earlier[u] {
			visit(before)
		}
		ordered = append(ordered, u)
	}
	visit(p[len(p)-1])
	return ordered
}

// kind is equal for steps that may be told as one.
func (u *use) kind() string {
	if len(u.Clues) == 0 {
		return ""
	}
	return string(u.Clues[0].ID) + string(u.Technique)
}
