package referee

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// techniqueOf names a sound forcing chain by how it is built.
func (f *follower) techniqueOf(branches []Branch, proof Proof) technique.ID {
	facts := slices.Concat(branches...)
	hasInnerChain := func(fact Fact) bool { return len(f.notes[fact.Note]) > 0 }
	leavesTheDigit := func(fact Fact) bool { return fact.Digit != facts[0].Digit || fact.Note != 0 }
	var split technique.ID
	if proof.Kind == Cases {
		split = f.splitOf(branches)
	}
	switch {
	case split == technique.TridagonForcingChain:
		return split
	case slices.ContainsFunc(facts, hasInnerChain):
		return technique.NestedForcingChain
	case split != "" && !slices.ContainsFunc(branches, f.isDynamic):
		return split
	case !slices.ContainsFunc(facts, leavesTheDigit):
		return technique.Nishio
	}
	return technique.DynamicForcingChain
}

// splitOf returns the technique that is named after what the cases come from, if there is one.
func (f *follower) splitOf(branches []Branch) technique.ID {
	var cases []variant.Candidate
	var split Node
	without := *f.board
	for _, branch := range branches {
		c := branch[0].Candidate
		cases = append(cases, c)
		split.Cells, split.Digits = split.Cells.With(c.Cell), split.Digits|c.Digit.Set()
		without.Marks[c.Cell] &^= c.Digit.Set()
	}
	switch {
	case split.Cells.Len() == 1 && without.digitsOf(split.Cells) == 0:
		return technique.CellForcingChain
	case split.Digits.Len() == 1 && without.placesFlaw(split.Cells, split.Digits).Kind == "":
		return technique.HouseForcingChain
	case f.rules.Guard(cases):
		return technique.TridagonForcingChain
	}
	return ""
}

// isDynamic reports whether some fact of a branch needs more than the one before it.
func (f *follower) isDynamic(branch Branch) bool {
	for i, fact := range branch[1:] {
		var k knowledge
		f.learn(&k, branch[i])
		follows := k.has(fact) || fact.On && f.isLast(&k, fact)
		if fact.Follows && !follows {
			return true
		}
	}
	return false
}
