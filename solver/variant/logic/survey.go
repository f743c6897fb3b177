package logic

import (
	"slices"
	"sync"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// The limits of a survey: its open cells, and the digits tried for one candidate. No person would
// go through more.
const (
	mostSurveyed = 12
	mostTries    = 120
)

// survey is what the ways to fill one or two clues have in common.
type survey struct {
	clues []*rules.Clue
	area  variant.Cells
	cells []variant.Cell
	// at is the time of the last update.
	at int
	// ways holds the ways found, one after another. Those that still fit need not be found again.
	ways []variant.Digits
	// unused are the candidates that no way uses. blocked are those outside that no way allows.
	unused, blocked []variant.Candidate
}

type surveys func() []*survey

func lazily(list surveys) surveys { return sync.OnceValue(list) }

func newSurvey(clues ...*rules.Clue) *survey {
	s := &survey{clues: clues}
	for _, k := range clues {
		s.area = s.area.Or(k.Area)
	}
	s.cells = slices.Collect(s.area.All())
	return s
}

// support is the candidates that some way uses, and by digit the cells outside that some way allows.
type support struct {
	used    rules.Candidates
	allowed [variant.MaxSize + 1]variant.Cells
}

func (b *board) update(s *survey) {
	open := s.area.And(b.open)
	if !b.changedSince(s.cells, s.at) || open.Len() > mostSurveyed {
		return
	}
	s.at, s.unused, s.blocked = b.now, nil, nil
	if open.Len() < 2 {
		return
	}
	var known support
	b.reuse(s, &known)
	if b.findUnused(s, &known) {
		b.findBlocked(s, &known)
	}
}

func (b *board) reuse(s *survey, known *support) {
	old := s.ways
	s.ways = s.ways[:0]
	for way := range slices.Chunk(old, len(s.cells)) {
		fits := true
		for i, c := range s.cells {
			fits = fits && b.left[c]&way[i] != 0
		}
		if fits {
			s.ways = append(s.ways, way...)
			b.note(s, way, known)
		}
	}
}

func (b *board) note(s *survey, way []variant.Digits, known *support) {
	var seen [variant.MaxSize + 1]variant.Cells
	for i, c := range s.cells {
		known.used[c] |= way[i]
		seen[way[i].First()] = seen[way[i].First()].Or(b.Peers[c])
	}
	for d := range b.All.All() {
		known.allowed[d] = known.allowed[d].Or(b.places[d].Minus(seen[d]))
	}
	b.trial.Work += 2
}

// fill looks for a way within the trial's candidates. If it gives up, it is not sure.
func (b *board) fill(s *survey, known *support) (filled, sure bool) {
	if !b.spend() {
		return false, false
	}
	tries := mostTries
	if !b.trial.Fill(s.area, s.clues, &known.used, &tries) {
		return false, tries >= 0
	}
	for _, c := range s.cells {
		s.ways = append(s.ways, b.trial.Candidates[c])
	}
	b.note(s, s.ways[len(s.ways)-len(s.cells):], known)
	return true, true
}

func (b *board) findUnused(s *survey, known *support) (sure bool) {
	for _, c := range s.cells {
		for d := range b.left[c].All() {
			if known.used[c].Has(d) {
				continue
			}
			b.trial.Candidates = b.left
			b.trial.Candidates[c] = d.Set()
			filled, sure := b.fill(s, known)
			if !sure {
				return false
			}
			if !filled {
				s.unused = append(s.unused, variant.Candidate{Cell: c, Digit: d})
			}
		}
	}
	return true
}

func (b *board) findBlocked(s *survey, known *support) {
	for d := range b.All.All() {
		var holding variant.Cells // the last cells that were shown to hold d
		for outside := range b.places[d].Minus(s.area).Minus(known.allowed[d]).All() {
			seen := b.Peers[outside].And(s.area).And(b.places[d])
			if known.allowed[d].Has(outside) || seen.Len() < 2 {
				continue
			}
			if holding.Empty() || !holding.Within(seen) {
				b.trial.Candidates = b.left
				if !b.clear(seen, d) {
					continue
				}
				if filled, sure := b.fill(s, known); filled || !sure {
					continue
				}
			}
			holding, s.blocked = seen, append(s.blocked, variant.Candidate{Cell: outside, Digit: d})
		}
	}
}

// clear takes a digit from some cells of the trial, and reports whether each has another.
func (b *board) clear(cells variant.Cells, d variant.Digit) bool {
	for c := range cells.All() {
		b.trial.Candidates[c] &^= d.Set()
		if b.trial.Candidates[c] == 0 {
			return false
		}
	}
	return true
}
