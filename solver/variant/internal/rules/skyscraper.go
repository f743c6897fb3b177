package rules

import "example.com/sudokubot/solver/variant"

func addSkyscraper(m *Model, r variant.Rule) error {
	m.add(m.clue(r), r.Cells, skyscraper{r.Cells, r.Value})
	return m.wholeLine(r.Cells)
}

type skyscraper struct {
	line    []cell
	visible int
}

func (k skyscraper) narrow(s *State) bool {
	if k.visible > len(k.line) {
		return false
	}
	// tallest[i][n] is how high the tallest up to cell i can be, if n are visible so far.
	var tallest [variant.MaxSize][variant.MaxSize + 1]digits
	tallest[0][1] = s.Candidates[k.line[0]]
	for i := 1; i < len(k.line); i++ {
		own := s.Candidates[k.line[i]]
		for n := 1; n <= k.visible; n++ {
			hides, rises := tallest[i-1][n]&from(lowest(own)+1), own&from(lowest(tallest[i-1][n-1])+1)
			tallest[i][n] = (hides | rises) & from(i+1)
		}
	}
	// Going back, wanted holds only the heights from which the clue can still be met.
	var ways layout
	var wanted [variant.MaxSize + 1]digits
	wanted[k.visible] = tallest[len(k.line)-1][k.visible]
	for i := len(k.line) - 1; i > 0; i-- {
		own := s.Candidates[k.line[i]]
		var before [variant.MaxSize + 1]digits
		for n := 1; n <= k.visible; n++ {
			hides := wanted[n] & tallest[i-1][n] & from(lowest(own)+1)
			rises := wanted[n] & own & from(lowest(tallest[i-1][n-1])+1)
			ways[i] |= upTo(highest(hides)-1) | rises
			before[n] |= hides
			before[n-1] |= tallest[i-1][n-1] & upTo(highest(rises)-1)
		}
		wanted = before
	}
	ways[0] = wanted[1]
	s.Work += len(k.line)
	return ways.keep(s, k.line)
}
