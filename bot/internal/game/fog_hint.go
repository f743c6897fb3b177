package game

import (
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/solver/variant"
)

// SightOf returns what a hint may use on a board under fog. p is the whole puzzle, and seen has no mistakes.
func SightOf(p *variant.Puzzle, seen variant.Position) coach.Sight {
	covered := seen.Covered()
	sight := coach.Sight{Spare: worthGiving(p, seen.Entries.Filled(), covered)}
	if p.Size != variant.Square(p.Rows) || !p.Gaps().Empty() || RepeatsIn(p) != (Repeats{}) {
		return sight // Not even the usual rules hold.
	}
	known := *seen.Puzzle
	known.Unread = false
	for _, r := range p.Guess {
		if shows(r, covered) {
			known.Rules = append(known.Rules, r)
		} else {
			known.Rules = append(known.Rules, partsInView(r, covered)...)
		}
	}
	sight.Known = &known
	return sight
}

// shows reports whether a player can see all that a rule rests on.
func shows(r variant.Rule, covered variant.Cells) bool {
	cells := variant.CellsOf(r.Cells...)
	switch r.ID {
	case variant.Difference, variant.Ratio, variant.XV: // Half of a dot is enough.
		return !cells.Within(covered)
	case variant.NonConsecutive, variant.RatioNegative, variant.XVNegative,
		variant.Minimum, variant.Maximum, variant.Clone, variant.ExtraRegion: // These depend on what is drawn elsewhere.
		return covered.Empty()
	}
	return cells.And(covered).Empty()
}

// partsInView returns the stretches of a line that are rules by themselves. One ends in the covered
// cell that it is seen to enter.
func partsInView(r variant.Rule, covered variant.Cells) (parts []variant.Rule) {
	needsBulb := r.ID == variant.Thermo || r.ID == variant.SlowThermo
	if !needsBulb && r.ID != variant.Whisper && r.ID != variant.Parity {
		return nil
	}
	start := 0
	for i, c := range r.Cells {
		if !covered.Has(c) && i < len(r.Cells)-1 {
			continue
		}
		cells := r.Cells[start : i+1]
		hasBulb := start == 0 && !covered.Has(cells[0])
		if len(cells) > 1 && !variant.CellsOf(cells...).Within(covered) && (hasBulb || !needsBulb) {
			parts = append(parts, variant.Rule{ID: r.ID, Cells: cells, Value: r.Value})
		}
		start = i
	}
	return parts
}

// worthGiving returns the open cells whose digit helps most: those that lift fog, and of them those in view.
// A given under fog is a clue, so it is never among them.
func worthGiving(p *variant.Puzzle, right, covered variant.Cells) variant.Cells {
	best := p.Start().ToFill().Minus(right)
	for _, better := range []variant.Cells{lifting(p, right, covered), best.Minus(covered)} {
		if both := best.And(better); !both.Empty() {
			best = both
		}
	}
	return best
}

// lifting returns the cells whose digit lifts fog. Where that takes several, they are those of the
// triggers that lack the fewest.
func lifting(p *variant.Puzzle, right, covered variant.Cells) (cells variant.Cells) {
	if len(p.Triggers) == 0 {
		for c := range covered.All() {
			cells = cells.Or(around(p.Size, c))
		}
		return cells
	}
	fewest := p.Cells().Len()
	for _, t := range p.Triggers {
		lacking := t.Cells.Minus(right).Minus(p.Givens.Filled())
		switch n := lacking.Len(); {
		case n == 0 || t.Lifts.And(covered).Empty():
		case n < fewest:
			cells, fewest = lacking, n
		case n == fewest:
			cells = cells.Or(lacking)
		}
	}
	return cells
}

// fogHints returns the cells to give to a racer under fog, whose entries may be wrong.
func fogHints(p *variant.Puzzle, entries variant.Grid) variant.Cells {
	if !p.Fog {
		return variant.Cells{}
	}
	right := entries.Filled().Minus(wrongIn(variant.Position{Puzzle: p, Entries: entries}, p.Answer))
	return worthGiving(p, right, stillCovered(p, right))
}
