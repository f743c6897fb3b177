package logic

import (
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// mostForSets is the most candidates at which almost locked sets are looked for. They cost much
// and find little where most cells are wide open.
const mostForSets = 260

// classicFinders returns the advanced finders of package technique in three groups, where they
// hold: on a 9x9 with the usual boxes. Those that need one solution are left out, as a rule may be
// what tells two solutions apart. Other grids get fish. Chains of more than mostLinks are passed over.
func (c *climb) classicFinders(mostLinks int) (patterns, chains, sets []func() *found) {
	p := c.result.Start.Puzzle
	if p.Size != variant.Square(9) || !slices.Equal(p.Regions, p.Boxes()) {
		return []func() *found{c.fish(2), c.fish(3), c.fish(4)}, nil, nil
	}
	var board grid.Board
	convertedAt := 0
	group := &patterns
	for _, t := range technique.Ladder(technique.Advanced) {
		if t.Level != technique.Advanced || t.NeedsUnique || !c.grading && slices.Contains(fishIDs[:], t.ID) {
			continue
		}
		switch t.ID {
		case technique.FinnedXWing:
			group = &chains
		case technique.ALSXZ:
			group = &sets
		}
		dear := group == &sets
		*group = append(*group, func() *found {
			if dear && len(c.present(c.open, anyDigit)) > mostForSets {
				return nil
			}
			if convertedAt != c.now {
				board, convertedAt = c.position(p).Classic().Board(), c.now
			}
			for step := range t.Find(&board, c.budget) {
				if linksOf(&step) > mostLinks {
					break // The shortest come first.
				}
				if f := fromClassic(&board, step); c.accepts(f) {
					return f
				}
			}
			return nil
		})
	}
	return patterns, chains, sets
}

func linksOf(step *technique.Step) (n int) {
	for _, chain := range step.Chains {
		n += len(chain.Links)
	}
	return n
}

func fromClassic(b *grid.Board, step technique.Step) *found {
	f := &found{Step: Step{Technique: step.Technique, Classic: &step}}
	if step.Places() {
		f.Place = variant.CandidateOf(step.Place)
	}
	for _, gone := range step.Remove {
		f.Remove = append(f.Remove, variant.CandidateOf(gone))
	}
	for c, digits := range step.Needs(b) {
		if digits != 0 {
			f.needs = append(f.needs, need{variant.CellOf(grid.Cell(c)).Set(), variant.Digits(digits)})
		}
	}
	return f
}
