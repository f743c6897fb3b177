package logic

import "example.com/sudokubot/solver/variant"

// everyCase finds candidates that clash with each candidate of a cell, or with each place of a
// digit in a house.
func (w *walker) everyCase() *found {
	const mostCases = 5
	for n := 2; n <= mostCases; n++ {
		for c := range w.open.All() {
			if w.left[c].Len() != n {
				continue
			}
			if f := w.ruledOutBy(c.Set(), w.left[c]); f != nil {
				f.needs = append(f.needs, need{f.Cells, anyDigit})
				if w.accepts(f) {
					return f
				}
			}
		}
		for _, h := range w.Houses {
			for d := range w.All.All() {
				places := w.places[d].And(h.Area)
				if places.Len() != n {
					continue
				}
				if f := w.ruledOutBy(places, d.Set()); f != nil {
					f.Cover, f.needs = []Clue{clueOf(h)}, append(f.needs, need{h.Area, f.Digits})
					if w.accepts(f) {
						return f
					}
				}
			}
		}
	}
	return nil
}

func (w *walker) ruledOutBy(cells variant.Cells, digits variant.Digits) *found {
	// A candidate that has clashed with every case so far has the round of the last.
	cases, common := w.present(cells, digits), []node(nil)
	for i, at := range cases {
		w.round++
		weak := w.weak[nodeOf(at.Cell, at.Digit)]
		w.trial.Work += 1 + len(weak)/16
		for _, e := range weak {
			if i > 0 && w.clashes[e.to] != w.round-1 {
				continue
			}
			w.clashes[e.to] = w.round
			if i == len(cases)-1 {
				common = append(common, e.to)
			}
		}
	}
	if len(common) == 0 {
		return nil
	}
	f := &found{Step: Step{Technique: EveryCase, Cells: cells, Digits: digits}}
	for _, gone := range common {
		f.Remove = append(f.Remove, variant.Candidate{Cell: gone.cell(), Digit: gone.digit()})
		for _, at := range cases {
			w.cite(f, nodeOf(at.Cell, at.Digit), gone)
		}
	}
	return f
}
