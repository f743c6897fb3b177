package logic

import (
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// The techniques that classic sudoku does not have. Steps use those of package technique too.
const (
	CageCombination technique.ID = "cage-combination" // only some sets of digits make a cage's sum
	ThermoRange     technique.ID = "thermo-range"     // each cell leaves room for those before and after it
	WhisperMiddle   technique.ID = "whisper-middle"   // a digit in the middle is far enough from no other
	ClueLimit       technique.ID = "clue-limit"       // any other clue rules out digits in its own cells
	RuleOf45        technique.ID = "rule-of-45"       // houses, less the clues in them, leave a sum
	LawOfLeftovers  technique.ID = "leftovers"        // lines and as many regions differ by the same digits
	CommonPeer      technique.ID = "common-peer"      // a cell sees all places of a digit in a house
	ClueHolds       technique.ID = "clue-holds"       // a clue needs a digit, which points out of it
	ClueFillings    technique.ID = "clue-fillings"    // no way to fill a clue uses a candidate
	ClueTakes       technique.ID = "clue-takes"       // a house has a digit only inside a clue
	EveryCase       technique.ID = "every-case"       // all candidates of a cell, or places of a digit, rule out the same
	ClueAndHouse    technique.ID = "clue-and-house"   // no way to fill a house and its clues uses a candidate
	TwoClues        technique.ID = "two-clues"        // no way to fill two clues uses a candidate
)

// Techniques returns those that classic sudoku does not have.
func Techniques() []technique.ID {
	return []technique.ID{
		CageCombination, ThermoRange, WhisperMiddle, ClueLimit, RuleOf45, LawOfLeftovers, CommonPeer,
		ClueHolds, ClueFillings, ClueTakes, EveryCase, ClueAndHouse, TwoClues,
	}
}

type rung struct {
	level      technique.Level
	difficulty solver.Difficulty
	find       func() *found
}

// rungs returns the finders, the easiest for people first.
func (c *climb) rungs(upTo technique.Level, hardest solver.Difficulty) (ladder []rung) {
	add := func(level technique.Level, difficulty solver.Difficulty, finders ...func() *found) {
		bands := solver.Difficulties()
		if level <= upTo && (hardest == "" || slices.Index(bands, difficulty) <= slices.Index(bands, hardest)) {
			for _, find := range finders {
				ladder = append(ladder, rung{level, difficulty, find})
			}
		}
	}
	alone, withHouse := lazily(c.surveysOfClues), lazily(c.surveysWithHouses)
	patterns, chains, sets := c.classicFinders()
	walker := c.walker()
	chain := func(longest int) func() *found { return func() *found { return walker().shortest(longest) } }
	add(technique.Singles, solver.Easy, c.fullHouse, c.hiddenSingle, c.nakedSingle, c.limits(c.Clues, len(c.Cells)))
	add(technique.Basic, solver.Medium, c.limits(c.Derived, 2), c.lockedCandidates, c.nakedSubset(2), c.clueHolds(alone, false), c.hiddenSubset(2))
	add(technique.Basic, solver.Hard, c.limits(c.Derived, 5), c.nakedSubset(3), c.hiddenSubset(3), c.fillings(ClueFillings, alone),
		c.clueHolds(alone, true), c.clueTakes(withHouse), c.nakedSubset(4), c.hiddenSubset(4), c.limits(c.Derived, rules.LongSum))
	add(technique.Advanced, solver.Hard, append(patterns, chain(shortChain))...)
	add(technique.Advanced, solver.Expert, func() *found { return walker().everyCase() }, c.fillings(ClueAndHouse, withHouse))
	add(technique.Advanced, solver.Expert, chains...)
	add(technique.Advanced, solver.Expert, c.fillings(TwoClues, lazily(c.surveysOfPairs)), chain(longChain), c.fillings(ClueAndHouse, lazily(c.surveysOfHouses)))
	add(technique.Advanced, solver.Expert, sets...)
	add(technique.All, solver.Extreme, c.forcingChain, c.nestedChain())
	return ladder
}
