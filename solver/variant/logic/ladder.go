package logic

import (
	"math"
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
	EveryCase       technique.ID = "every-case"       // each of a few cases rules out the same
	ClueAndHouse    technique.ID = "clue-and-house"   // no way to fill a house and its clues uses a candidate
	TwoClues        technique.ID = "two-clues"        // no way to fill two clues uses a candidate
	PencilMarks     technique.ID = "pencil-marks"     // bookkeeping that is too long to tell with its idea
	DigitPlaces     technique.ID = "digit-places"     // clues leave a digit one place in a house
	EqualCells      technique.ID = "equal-cells"      // cells hold the same digit, whichever that is
	SumLimits       technique.ID = "sum-limits"       // several sums together are near their least or greatest
	SetEquivalence  technique.ID = "set-equivalence"  // houses, set against as many others, leave equal sums
	OddAndEven      technique.ID = "odd-and-even"     // a cell can't be odd, or can't be even
	HighAndLow      technique.ID = "high-and-low"     // a cell can't be high, or can't be low
	Thirds          technique.ID = "thirds"           // a cell can't be in one class of an entropic or a modular line
	ShortCase       technique.ID = "short-case"       // a candidate fails within six consequences
	Trial           technique.ID = "trial"            // it fails after more
	NestedTrial     technique.ID = "nested-trial"     // it fails only after further trials
)

// Techniques returns those that classic sudoku does not have.
func Techniques() []technique.ID {
	return []technique.ID{
		CageCombination, ThermoRange, WhisperMiddle, ClueLimit, RuleOf45, LawOfLeftovers, CommonPeer,
		ClueHolds, ClueFillings, ClueTakes, EveryCase, ClueAndHouse, TwoClues,
		PencilMarks, DigitPlaces, EqualCells, SumLimits, SetEquivalence, OddAndEven, HighAndLow, Thirds,
		ShortCase, Trial, NestedTrial,
	}
}

type rung struct {
	level      technique.Level
	difficulty solver.Difficulty
	find       func() *found
	stage      stage
}

// A stage is the rungs of the teaching ladder that are about as hard as each other.
type stage int

const (
	singles stage = iota
	bookkeeping
	simple
	harder
	ideas
	cases
	lastResorts
	trials
	longTrials
	nestedTrials
)

// teachingRungs returns the finders whose steps people are told, the easiest first.
func (c *climb) teachingRungs(upTo technique.Level) (ladder []rung) {
	add := func(level technique.Level, at stage, finders ...func() *found) {
		for _, find := range finders {
			if level <= upTo {
				ladder = append(ladder, rung{level: level, stage: at, find: find})
			}
		}
	}
	alone, withHouse := lazily(c.surveysOfClues), lazily(c.surveysWithHouses)
	patterns, chains, sets := c.classicFinders(2*mostConsequences - 1) // Every second link places a digit.
	if len(chains) > 0 {
		patterns = append([]func() *found{c.fish(2), c.fish(3), c.fish(4)}, patterns...)
	}
	short := &refuter{climb: c}
	quick, thorough := &adder{board: &c.board, effort: quickly}, &adder{board: &c.board, effort: thoroughly}
	withSums := &refuter{climb: c, sums: func() []*rules.Part { return thorough.tightest(8, 40) }}
	lastTry := &adder{board: &c.board, effort: utmost}
	withAllSums := &refuter{climb: c, sums: func() []*rules.Part {
		return append(thorough.tightest(rules.LongSum, 120), lastTry.tightest(0, 40)...)
	}}
	add(technique.Singles, singles, c.fullHouse, c.hiddenSingle, c.nakedSingle)
	add(technique.Singles, bookkeeping, c.limits(c.Clues, len(c.Cells)))
	add(technique.Basic, simple, c.lockedCandidates, c.nakedSubset(2), c.clueHolds(alone, false), c.hiddenSubset(2),
		c.limits(c.Derived, 2))
	add(technique.Basic, harder, c.nakedSubset(3), c.hiddenSubset(3), c.fillings(ClueFillings, alone),
		c.limits(c.Derived, 5), c.clueHolds(alone, true), c.clueTakes(withHouse), c.nakedSubset(4), c.hiddenSubset(4))
	add(technique.Basic, ideas, c.limits(c.Derived, rules.LongSum))
	add(technique.Advanced, ideas, append(patterns, c.useUp(alone, 2), c.equalCells, quick.sumLimits)...)
	add(technique.Advanced, cases, c.fewWays(ClueAndHouse, withHouse), c.fewWays(TwoClues, lazily(c.surveysOfPairs)),
		short.everyCase, short.shortCase)
	add(technique.Advanced, lastResorts, thorough.sumLimits, c.fewWays(ClueAndHouse, lazily(c.surveysOfHouses)))
	add(technique.Advanced, lastResorts, slices.Concat(chains, sets)...)
	add(technique.Advanced, lastResorts, short.shortened)
	add(technique.Advanced, lastResorts, c.beforeTrials(
		thorough.afresh, quick.afresh,
		c.useUp(alone, 3), withSums.shortCase, c.clueHolds(c.surveysOfLongSums, true), c.useUp(alone, 4),
		short.headlong, lastTry.afresh, withAllSums.shortCase, withAllSums.shortened, withAllSums.everyCase,
		withSums.shortened)...)
	add(technique.All, trials, short.longCase)
	add(technique.All, longTrials, c.forcingChain)
	add(technique.All, nestedTrials, c.nestedChain())
	return ladder
}

// gradingRungs returns the finders that set a puzzle's difficulty. They are quick, since dealing grades
// many drafts, and their steps are never told.
func (c *climb) gradingRungs(upTo technique.Level, hardest solver.Difficulty) (ladder []rung) {
	add := func(level technique.Level, difficulty solver.Difficulty, finders ...func() *found) {
		bands := solver.Difficulties()
		if level <= upTo && (hardest == "" || slices.Index(bands, difficulty) <= slices.Index(bands, hardest)) {
			for _, find := range finders {
				ladder = append(ladder, rung{level: level, difficulty: difficulty, find: find})
			}
		}
	}
	alone, withHouse := lazily(c.surveysOfClues), lazily(c.surveysWithHouses)
	patterns, chains, sets := c.classicFinders(math.MaxInt)
	walker := c.walker()
	chain := func(longest int) func() *found { return func() *found { return walker().shortest(longest) } }
	add(technique.Singles, solver.Easy, c.fullHouse, c.hiddenSingle, c.nakedSingle, c.limits(c.Clues, len(c.Cells)))
	add(technique.Basic, solver.Medium, c.limits(c.Derived, 2), c.lockedCandidates, c.nakedSubset(2),
		c.clueHolds(alone, false), c.hiddenSubset(2))
	add(technique.Basic, solver.Hard, c.limits(c.Derived, 5), c.nakedSubset(3), c.hiddenSubset(3),
		c.fillings(ClueFillings, alone),
		c.clueHolds(alone, true), c.clueTakes(withHouse), c.nakedSubset(4), c.hiddenSubset(4),
		c.limits(c.Derived, rules.LongSum))
	add(technique.Advanced, solver.Hard, append(patterns, chain(shortChain))...)
	add(technique.Advanced, solver.Expert, func() *found { return walker().everyCase() },
		c.fillings(ClueAndHouse, withHouse))
	add(technique.Advanced, solver.Expert, chains...)
	add(technique.Advanced, solver.Expert, c.fillings(TwoClues, lazily(c.surveysOfPairs)), chain(longChain),
		c.fillings(ClueAndHouse, lazily(c.surveysOfHouses)))
	add(technique.Advanced, solver.Expert, sets...)
	add(technique.All, solver.Extreme, c.forcingChain, c.nestedChain())
	return ladder
}
