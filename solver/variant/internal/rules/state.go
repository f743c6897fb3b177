package rules

import (
	"math/bits"

	"example.com/sudokubot/solver/variant"
)

// State is candidates that are being narrowed. After a failure they mean nothing, and the caller
// puts back a copy.
type State struct {
	Candidates
	// Work counts the cells and parts that were looked at.
	Work int
	// Log records each removal while Logging is set.
	Log     []Change
	Logging bool
	// Cause is what made the latest removal, or failed.
	Cause Cause
	// Latest holds what last changed each cell, whether or not that was taken back.
	Latest [len(Candidates{})]Cause
	// Thorough lets Propagate use the optional parts too. After DeriveShort, set it by BeThorough.
	Thorough bool
	// Without are clues that Near passes over, so that it finds another way.
	Without []*Clue
	// Sums are long ones that Near uses all the same.
	Sums []*Part

	m *Model
	// quick is set by Quicken, which gives the state parts of its own.
	quick bool
	// inward keeps a part from touching cells that are not its own.
	inward  bool
	changed [len(Candidates{})]cell
	waiting int
	pending [len(Candidates{})]bool
	woken   []uint64
	rivals  [len(Candidates{})]cell
}

// Cause is a Part, or if that is nil the digit in the cell From.
type Cause struct {
	Part *Part
	From cell
	// Needed is set if the part acted because it must hold these digits somewhere.
	Needed digits
}

// Change is the removal of candidates from a cell. If none are Left, it is a contradiction.
type Change struct {
	Cause
	Cell          cell
	Removed, Left digits
}

// NewState returns a state in which nothing has been narrowed yet.
func (m *Model) NewState(start *Candidates) *State {
	s := m.memory.states.one()
	s.Candidates, s.m, s.woken = *start, m, make([]uint64, len(m.watchers))
	return s
}

// Keep removes all but some digits from a cell, and reports whether any is left.
func (s *State) Keep(c cell, keep digits) bool {
	return s.Candidates[c]&^keep == 0 || s.change(c, keep)
}

func (s *State) change(c cell, keep digits) bool {
	left := s.Candidates[c] & keep
	if s.Logging {
		s.Log = append(s.Log, Change{s.Cause, c, s.Candidates[c] &^ keep, left})
	}
	if left == 0 {
		return false
	}
	s.Candidates[c], s.Latest[c] = left, s.Cause
	s.Touch(c)
	return true
}

// Touch makes the next Propagate look at a cell.
func (s *State) Touch(c cell) {
	if !s.pending[c] {
		s.pending[c] = true
		s.changed[uint8(s.waiting)] = c
		s.waiting++
	}
}

// Settle narrows by every constraint until nothing changes, and reports whether all can be met.
func (s *State) Settle() bool {
	for _, c := range s.m.Cells {
		if s.Candidates[c] == 0 {
			s.forget()
			return false
		}
		s.Touch(c)
	}
	return s.Propagate()
}

// Propagate is Settle for a state that was settled before its latest changes.
func (s *State) Propagate() bool {
	for s.waiting == 0 || s.spread() {
		part := s.nextPart()
		if part == nil {
			return true
		}
		s.Work += 1 + len(part.Cells)/4
		s.Cause = Cause{Part: part}
		if h, is := part.constraint.(house); is && h.isIdle(s) {
			continue
		}
		met := part.narrow(s)
		if s.quick {
			part.score(met, s.waiting)
		}
		if !met {
			break
		}
	}
	s.forget()
	return false
}

func (s *State) nextPart() *Part {
	for i, word := range s.woken {
		if word != 0 {
			next := 64*i + bits.TrailingZeros64(word)
			if next >= s.m.essential && !s.Thorough {
				break
			}
			s.woken[i] = word & (word - 1)
			return s.m.queued[next]
		}
	}
	return nil
}

// spread passes on the changed cells to their peers and partners, and wakes their other parts.
func (s *State) spread() bool {
	m := s.m
	for s.waiting > 0 {
		s.waiting--
		s.Work++
		c := s.changed[uint8(s.waiting)]
		s.pending[c] = false
		left := s.Candidates[c]
		if single(left) && !s.place(c, left) {
			return false
		}
		for _, a := range m.arcs[c] {
			if keep := a.table.partners(left); s.Candidates[a.to]&^keep != 0 {
				s.Cause = Cause{Part: a.part}
				if !s.change(a.to, keep) {
					return false
				}
			}
		}
		woken := s.woken[:len(m.watchers)]
		for i := range woken {
			woken[i] |= m.watchers[i][c]
		}
	}
	return true
}

// place takes a cell's digit from its peers. It first lists those that have it, which needs no
// jumps that a processor could guess wrongly.
func (s *State) place(c cell, d digits) bool {
	var count uint8
	for _, peer := range s.m.peerList[c] {
		s.rivals[count] = peer
		count += uint8(-uint32(s.Candidates[peer]&d) >> 31)
	}
	s.Cause = Cause{From: c}
	for _, peer := range s.rivals[:count] {
		if !s.change(peer, ^d) {
			return false
		}
	}
	return true
}

func (s *State) forget() {
	for _, c := range s.changed[:s.waiting] {
		s.pending[c] = false
	}
	s.waiting = 0
	clear(s.woken)
}

func (s *State) keepAll(cells []cell, keep digits) bool {
	for _, c := range cells {
		if !s.Keep(c, keep) {
			return false
		}
	}
	return true
}

func (s *State) union(cells []cell) (all digits) {
	for _, c := range cells {
		all |= s.Candidates[c]
	}
	return all
}

// meets reports whether each of the cells can take one of some digits.
func (s *State) meets(cells []cell, some digits) bool {
	for _, c := range cells {
		if s.Candidates[c]&some == 0 {
			return false
		}
	}
	return true
}

// need puts each of some digits somewhere in the cells: in its only place, or at least in no cell
// that sees all its places.
func (s *State) need(cells []cell, needed digits) bool {
	for ; needed != 0; needed &= needed - 1 {
		d := lowBit(needed)
		s.Cause.Needed = d
		var seen variant.Cells
		var only cell
		places := 0
		for _, c := range cells {
			if s.Candidates[c]&d == 0 {
				continue
			}
			places++
			if places == 1 {
				only, seen = c, s.m.Peers[c]
			} else {
				seen = seen.And(s.m.Peers[c])
			}
		}
		if places == 0 || (places == 1 && !s.Keep(only, d)) {
			return false
		}
		if places > 1 && !s.inward {
			for c := range seen.All() {
				if !s.Keep(c, ^d) {
					return false
				}
			}
		}
	}
	s.Cause.Needed = 0
	return true
}
