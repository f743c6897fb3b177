package rules

import (
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/variant"
)

// Near is Propagate for someone who reads the log. It goes outward in rounds, so that it meets the
// nearest contradiction first, and leaves out the long sums.
func (s *State) Near(rounds int) bool {
	defer s.forget()
	for ; rounds > 0 && s.waiting > 0; rounds-- {
		if !s.clearPeers(s.drain()) {
			return false
		}
	}
	return true
}

func (s *State) drain() (cells variant.Cells) {
	cells = variant.CellsOf(s.changed[:s.waiting]...)
	s.forget()
	return cells
}

// clearPeers takes the digits of some cells from their peers, and goes on to the parts that this wakes.
func (s *State) clearPeers(cells variant.Cells) bool {
	for c := range cells.All() {
		if left := s.Candidates[c]; single(left) {
			s.Cause = Cause{From: c}
			if !s.keepAll(s.m.peerList[c], ^left) {
				return false
			}
		}
	}
	cleared := s.drain()
	for c := range cleared.All() {
		if single(s.Candidates[c]) {
			s.Touch(c)
		}
	}
	return s.narrowRound(cells.Or(cleared))
}

func (s *State) narrowRound(cells variant.Cells) bool {
	for c := range cells.All() {
		s.Work++
		for _, a := range s.m.arcs[c] {
			s.Cause = Cause{Part: a.part}
			if s.uses(a.part) && !s.Keep(a.to, a.table.partners(s.Candidates[c])) {
				return false
			}
		}
		for i := range s.woken {
			s.woken[i] |= s.m.watchers[i][c]
		}
	}
	for i, word := range s.woken {
		for ; word != 0; word &= word - 1 {
			part := s.m.queued[64*i+bits.TrailingZeros64(word)]
			if long := part.optional && part.Clue.Derived != nil; !long && s.uses(part) && !s.run(part) {
				return false
			}
		}
	}
	fails := func(part *Part) bool {
		return s.uses(part) && !part.Clue.Area.And(cells).Empty() && !s.run(part)
	}
	return !slices.ContainsFunc(s.m.countingParts(), fails) && !slices.ContainsFunc(s.Sums, fails)
}

func (s *State) uses(part *Part) bool { return !slices.Contains(s.Without, part.Clue) }

func (s *State) run(part *Part) bool {
	s.Work += 1 + len(part.Cells)/4
	s.Cause = Cause{Part: part}
	return part.narrow(s)
}

// countingParts are those that only Near uses. They would cost a search more than they save.
func (m *Model) countingParts() []*Part {
	if m.counting == nil {
		classes := slices.Concat(m.Classes()...)
		for _, h := range m.Groups {
			cells := listOf(h.Area)
			m.counting = append(m.counting, &Part{constraint: crowd{cells, classes, 6}, Clue: h, Cells: cells})
		}
	}
	return m.counting
}

// Classes returns the ways to sort digits that the puzzle's rules suggest, such as odd and even.
func (m *Model) Classes() (all [][]variant.Digits) {
	has := func(ids ...variant.RuleID) bool {
		return slices.ContainsFunc(m.puzzle.Rules, func(r variant.Rule) bool { return slices.Contains(ids, r.ID) })
	}
	if n := int(m.Highest); has(variant.Whisper, variant.XV) {
		all = append(all, []digits{upTo(n / 2), m.All &^ upTo((n+1)/2)})
	}
	if has(variant.Odd, variant.Even, variant.Parity, variant.Difference) {
		all = append(all, []digits{m.All & oddDigits, m.All &^ oddDigits})
	}
	for _, id := range []variant.RuleID{variant.Entropic, variant.Modular} {
		if has(id) {
			all = append(all, m.thirds(id))
		}
	}
	return all
}

// crowd is cells without repeats, of which as many as there are digits in some set use up that set.
// The sets tried are the classes, and the candidates of each cell that has at most largest.
type crowd struct {
	cells   []cell
	classes []digits
	largest int
}

func (k crowd) narrow(s *State) bool {
	for _, c := range k.cells {
		if left := s.Candidates[c]; !single(left) && left.Len() <= k.largest && !k.count(s, left) {
			return false
		}
	}
	s.Work += 2
	return !slices.ContainsFunc(k.classes, func(class digits) bool { return !k.count(s, class) })
}

func (k crowd) count(s *State, set digits) bool {
	spare := set.Len()
	for _, c := range k.cells {
		if s.Candidates[c]&^set == 0 {
			spare--
		}
	}
	s.Cause.Needed = set
	if spare == 0 {
		for _, c := range k.cells {
			if s.Candidates[c]&^set != 0 {
				s.Keep(c, ^set)
			}
		}
	}
	return spare >= 0
}

// IsCrowd reports whether the part counts the cells that are down to some digits.
func (p *Part) IsCrowd() bool {
	_, is := p.constraint.(crowd)
	return is
}

// Counting returns a part like a crowd, which counts just one set of digits.
func (p *Part) Counting(set digits) *Part {
	return &Part{constraint: crowd{p.Cells, []digits{set}, 0}, Clue: p.Clue, Cells: p.Cells}
}
