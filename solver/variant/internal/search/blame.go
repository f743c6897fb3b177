package search

import (
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// blame weighs how much each cell had to do with dead ends, the latest most. It counts in whole
// numbers, so that a search takes the same way on every machine.
type blame struct {
	cells []variant.Cell
	of    [len(rules.Candidates{})]int64
	// unit is the weight of the next dead end.
	unit int64
}

const (
	leastUnit = 1 << 16
	mostUnit  = 1 << 19
)

func (b *blame) start(m *rules.Model) {
	b.cells, b.unit = m.Cells, leastUnit
	for _, c := range m.Cells {
		b.of[c] = b.unit
	}
	for _, k := range m.Clues {
		for _, c := range k.Cells {
			b.of[c] += 2 * b.unit / int64(len(k.Cells))
		}
	}
}

// add blames the cell that was tried, the cause of the dead end, and the causes behind that.
func (b *blame) add(tried variant.Cell, s *rules.State) {
	b.of[tried] += 3 * b.unit / 2
	if failed := s.Cause.Part; failed == nil {
		b.share(s.Cause, b.unit)
	} else {
		b.share(s.Cause, 3*b.unit)
		for _, c := range failed.Cells {
			if s.Latest[c].Part != failed {
				b.share(s.Latest[c], 3*b.unit/int64(len(failed.Cells)))
			}
		}
	}
	b.unit += b.unit / 1000
	if b.unit > mostUnit {
		for _, c := range b.cells {
			b.of[c] = b.of[c]/(mostUnit/leastUnit) + 1
		}
		b.unit = leastUnit
	}
}

func (b *blame) share(cause rules.Cause, weight int64) {
	if cause.Part == nil {
		b.of[cause.From] += weight
		return
	}
	weight /= int64(len(cause.Part.Cells))
	for _, c := range cause.Part.Cells {
		b.of[c] += weight
	}
}

// choose returns the open cell with the most blame for each of its candidates. A long search leans
// further towards cells with few.
func (b *blame) choose(candidates *rules.Candidates, long bool) (best variant.Cell, open bool) {
	most, among, less := int64(0), int64(1), 1
	if long {
		less = 2
	}
	for _, c := range b.cells {
		if left := candidates[c]; left&(left-1) != 0 {
			if weight, n := b.of[c], int64(2*left.Len()-less); weight*among > most*n {
				best, most, among = c, weight, n
			}
		}
	}
	return best, most > 0
}
