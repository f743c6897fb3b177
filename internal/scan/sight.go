package scan

import (
	"image"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/solver/grid"
)

const (
	markSeen = 0.85 // the probability from which a mark is there
	markHint = 0.3  // and from which one may be
)

// sight is what the mark net sees in a cell: for each spot, the odds of no mark and of each digit.
type sight struct {
	patch *cell.Patch
	odds  [cell.Spots * cell.Spots][cell.MarkClasses]float32
}

func sightOf(pass *neural.Pass, patch *cell.Patch) *sight {
	patch.Feed(pass.Input)
	s, scores := &sight{patch: patch}, pass.Run()
	for spot := range s.odds {
		copy(s.odds[spot][:], scores[spot*cell.Scores:])
		neural.Softmax(s.odds[spot][:])
	}
	return s
}

func placeOf(spot int) image.Point { return image.Pt(spot%cell.Spots, spot/cell.Spots) }

func near(a, b image.Point) bool { return a.Sub(b).In(image.Rect(-1, -1, 2, 2)) }

// clear calls f for each digit that is clearly at a spot.
func (s *sight) clear(f func(grid.Digit, image.Point)) {
	for spot := range s.odds {
		for d := range grid.AllDigits.All() {
			if s.odds[spot][d] >= markSeen {
				f(d, placeOf(spot))
			}
		}
	}
}

// read returns the marks, and whether they explain all that looks like one.
func (s *sight) read() (marks grid.Digits, legible bool) {
	var explained [len(s.odds)]grid.Digits
	s.clear(func(d grid.Digit, at image.Point) {
		marks |= d.Set()
		for spot := range explained {
			if near(placeOf(spot), at) {
				explained[spot] |= d.Set()
			}
		}
	})
	for spot, nearby := range explained {
		var unexplained float32
		for d := range (grid.AllDigits &^ nearby).All() {
			unexplained += s.odds[spot][d]
		}
		if unexplained > markHint {
			return marks, false
		}
	}
	return marks, true
}

// looks are the shifts with which a hard cell is looked at.
var looks = []image.Point{{0, 0}, {2, 0}, {-1, 1}, {1, -1}}

func (s *sight) shifted(pass *neural.Pass, by image.Point) *sight {
	return sightOf(pass, new(s.patch.Shifted(by)))
}

// readClosely tries harder than read. It favours the digits that no neighbour rules out, and looks
// again at shifted copies, since a mark between two spots shows poorly at both.
func (s *sight) readClosely(pass *neural.Pass, allowed grid.Digits) (marks grid.Digits, legible bool) {
	first, legible := s.read()
	if legible {
		return first, true
	}
	for _, by := range looks {
		again := s.shifted(pass, by)
		again.favour(allowed)
		if marks, legible = again.read(); legible && marks != 0 && first&^marks == 0 {
			return marks, true
		}
	}
	return first, false
}

// favour shares out the odds of a mark at each spot anew, mostly among some digits.
func (s *sight) favour(digits grid.Digits) {
	for spot := range s.odds {
		odds, sum := &s.odds[spot], float32(1e-9)
		for d := range grid.AllDigits.All() {
			if !digits.Has(d) {
				odds[d] /= 20
			}
			sum += odds[d]
		}
		for d := range grid.AllDigits.All() {
			odds[d] *= (1 - odds[0]) / sum
		}
	}
}

// scrutinize looks at the cell several times. It returns the odds of a digit, added up, and how
// many of the looks are legible.
func (s *sight) scrutinize(pass *neural.Pass, d grid.Digit) (traces float32, legibleLooks int) {
	for _, by := range looks {
		again := s.shifted(pass, by)
		var most float32
		for _, odds := range again.odds {
			most = max(most, odds[d])
		}
		traces += most
		if _, legible := again.read(); legible {
			legibleLooks++
		}
	}
	return traces, legibleLooks
}
