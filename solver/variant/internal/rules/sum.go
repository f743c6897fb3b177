package rules

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// Term is a cell's digit, taken so many times.
type Term struct {
	Cell  cell
	Times int
}

// sum says that its terms add up to its total.
type sum struct {
	terms []Term
	total int
	runs  []run
}

// run is the cells of a sum that count equally and all see each other.
type run struct {
	cells []cell
	times int
	// The rest is worked out anew at each narrowing: the cells with a choice, their candidates,
	// and the lowest and the highest different digits that they can hold.
	open               []cell
	union, lows, highs digits
}

// equate demands that the cells plus, less the cells minus, come to a total.
func (m *Model) equate(k *Clue, plus, minus []cell, total int) {
	m.addSum(k, m.termsOf(plus, minus), total)
}

func (m *Model) termsOf(plus, minus []cell) []Term {
	terms := m.memory.terms.empty(len(plus) + len(minus) + 1)
	for _, c := range plus {
		terms = withTerm(terms, Term{c, 1})
	}
	for _, c := range minus {
		terms = withTerm(terms, Term{c, -1})
	}
	return terms
}

func withTerm(terms []Term, t Term) []Term {
	i := slices.IndexFunc(terms, func(other Term) bool { return other.Cell == t.Cell })
	if i < 0 {
		return append(terms, t)
	}
	terms[i].Times += t.Times
	return terms
}

func (m *Model) addSum(k *Clue, terms []Term, total int) {
	cells := m.memory.cells.take(len(terms))
	for i, t := range terms {
		cells[i] = t.Cell
	}
	added := m.memory.sums.one()
	added.terms, added.total = slices.DeleteFunc(terms, func(t Term) bool { return t.Times == 0 }), total
	m.add(k, cells, added)
}

// split sorts the terms into few runs, by taking the longest that it finds each time. That waits
// until the sum is first needed, which many never are.
func (k *sum) split(m *Model) {
	var left variant.Cells
	for _, t := range k.terms {
		left = left.With(t.Cell)
	}
	const seeds = 12
	runs := make([]run, 0, 8)
	for !left.Empty() {
		var best variant.Cells
		times, tried := 0, 0
		for i, seed := range k.terms {
			if !left.Has(seed.Cell) || best.Has(seed.Cell) || tried == seeds {
				continue
			}
			tried++
			found, joinable := seed.Cell.Set(), left.And(m.Peers[seed.Cell])
			for j := range k.terms {
				if t := k.terms[(i+j)%len(k.terms)]; t.Times == seed.Times && joinable.Has(t.Cell) {
					found, joinable = found.With(t.Cell), joinable.And(m.Peers[t.Cell])
				}
			}
			if found.Len() > best.Len() {
				best, times = found, seed.Times
			}
		}
		runs = append(runs, run{cells: m.listOf(best), times: times, open: m.memory.cells.empty(best.Len())})
		left = left.Minus(best)
	}
	k.runs = append(m.memory.runs.empty(len(runs)), runs...)
}

func (k *sum) narrow(s *State) bool {
	if k.runs == nil {
		k.split(s.m)
	}
	var few [4]Term
	var last *run
	rest, open := k.total, 0
	for i := range k.runs {
		r := &k.runs[i]
		cells, union := r.open[:0], digits(0)
		for _, c := range r.cells {
			left := s.Candidates[c]
			if single(left) {
				rest -= r.times * lowest(left)
				continue
			}
			cells, union, last = append(cells, c), union|left, r
			few[open&3] = Term{c, r.times}
			open++
		}
		r.open, r.union = cells, union
	}
	switch {
	case open == 0:
		return rest == 0
	case open == 1:
		return rest%few[0].Times == 0 && s.Keep(few[0].Cell, bit(rest/few[0].Times))
	case open == 2 && !s.sumOfTwo(few[0], few[1], rest), open == 3 && !s.sumOfThree(few[0], few[1], few[2], rest):
		return false
	case open == len(last.open):
		total := rest / last.times
		return rest%last.times == 0 && (open <= 3 || k.narrowByRange(s, rest, false)) && s.combine(last.open, total, total)
	}
	return open <= 3 || k.narrowByRange(s, rest, true)
}

// narrowByRange keeps each run within the sums that the others leave it.
func (k *sum) narrowByRange(s *State, rest int, combining bool) bool {
	least, most := 0, 0
	for i := range k.runs {
		r := &k.runs[i]
		if !r.findExtremes(s) {
			return false
		}
		low, high := r.times*sumOf(r.lows), r.times*sumOf(r.highs)
		least, most = least+min(low, high), most+max(low, high)
	}
	if rest < least || rest > most {
		return false
	}
	for i := range k.runs {
		r := &k.runs[i]
		up, down := rest-least, most-rest
		if r.times < 0 {
			up, down = down, up
		}
		if times := abs(r.times); times > 1 {
			up, down = up/times, down/times
		}
		if len(r.open) > 0 && !r.keepWithin(s, up, down, combining) {
			return false
		}
	}
	return true
}

func (r *run) findExtremes(s *State) bool {
	var lows, highs digits
	for _, c := range r.open {
		left := s.Candidates[c]
		above, below := r.union&^lows&-lowBit(left), r.union&^highs&upTo(highest(left))
		if above == 0 || below == 0 {
			return false
		}
		lows, highs = lows|lowBit(above), highs|highBit(below)
	}
	r.lows, r.highs = lows, highs
	return true
}

// keepWithin lets the run's sum be at most up above its least, and down below its most.
func (r *run) keepWithin(s *State, up, down int, combining bool) bool {
	if spread := highest(r.union) - lowest(r.union); up < spread || down < spread {
		for _, c := range r.open {
			// Without this cell, the lows lose at most the top of the unbroken stretch that it is in.
			left := s.Candidates[c]
			top := highest(r.lows & (lowBit(r.union&^r.lows&-lowBit(left)) - 1))
			bottom := lowest(r.highs &^ upTo(highest(r.union&^r.highs&upTo(highest(left)))))
			if !s.Keep(c, upTo(top+up)&from(bottom-down)) {
				return false
			}
		}
	}
	const fewSums = 2
	least, most := sumOf(r.lows), sumOf(r.highs)
	least, most = max(least, most-down), min(most, least+up)
	return !combining || len(r.open) == 1 || most-least > fewSums || s.combine(r.open, least, most)
}

// combine keeps the digits of the combinations that fit cells which all see each other.
func (s *State) combine(cells []cell, least, most int) bool {
	var possible digits
	needed, union := s.m.All, s.union(cells)
	for total := least; total <= most; total++ {
		combos := s.m.combos.of(len(cells), total)
		s.Work += len(combos) / 16
		for _, combo := range combos {
			if combo&^union == 0 && s.meets(cells, combo) {
				possible, needed = possible|combo, needed&combo
			}
		}
	}
	return possible != 0 && s.keepAll(cells, possible) && s.need(cells, needed)
}
