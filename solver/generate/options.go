package generate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
)

// DefaultBudget is the work allowed for one puzzle, unless Options say otherwise.
const DefaultBudget = 10_000_000

// Options say what puzzle is wanted. The zero value takes any with half-turn symmetry.
type Options struct {
	// Difficulty is the band that the puzzle's rating must be in.
	Difficulty solver.Difficulty
	// Technique is one that the puzzle's path must need. It is the hardest on that path, unless
	// Difficulty calls for harder ones.
	Technique technique.ID
	// Symmetry is by default a half turn, or none for a technique that is not dealt so.
	Symmetry Symmetry
	// Budget limits the work, in the units of technique.Budget. Raising it changes no puzzle
	// that a lower one finds.
	Budget int64
}

var (
	// ErrNotFound means that the budget ran out before a puzzle met the options.
	ErrNotFound = errors.New("no such puzzle was found within the budget")
	// ErrTooEasy means that the technique does not go with so low a difficulty.
	ErrTooEasy = errors.New("the difficulty is too low for the technique")
)

// Validate reports an unknown value, or values that do not go together.
func (o Options) Validate() error {
	switch {
	case o.Difficulty != "" && band(o.Difficulty) < 0:
		return fmt.Errorf("%q is not a difficulty: use one of %v", o.Difficulty, solver.Difficulties())
	case o.Symmetry != "" && orbitsOf[o.Symmetry] == nil:
		return fmt.Errorf("%q is not a symmetry: use one of %v", o.Symmetry, Symmetries())
	case o.Technique != "" && rungOf(o.Technique) < 0:
		return fmt.Errorf("%q is not a technique", o.Technique)
	case o.Budget < 0:
		return errors.New("the budget cannot be negative")
	case ancestors[o.Technique] != nil && ancestorsWith(o.Technique, o.orbits()) == nil:
		return fmt.Errorf("%s is not dealt with the symmetry %s: choose another, such as none", o.Technique, o.Symmetry)
	}
	if least := LeastDifficulty(o.Technique); o.Difficulty != "" && band(o.Difficulty) < band(least) {
		return fmt.Errorf("%w: %s starts at %s", ErrTooEasy, o.Technique, least)
	}
	return nil
}

func (o Options) orbits() []orbit {
	usual := Rotate180
	if ancestors[o.Technique] != nil && ancestorsWith(o.Technique, orbitsOf[usual]) == nil {
		usual = None
	}
	return orbitsOf[cmp.Or(o.Symmetry, usual)]
}

// LeastDifficulty returns the lowest difficulty that can be asked for together with a technique.
// A puzzle that needs it has outlasted all the easier ones, and that bounds its rating.
func LeastDifficulty(id technique.ID) solver.Difficulty {
	switch rung := rungOf(id); {
	case rung <= rungOf(technique.HiddenSingle):
		return solver.Easy
	case rung <= rungOf(technique.HiddenTriple):
		return solver.Medium
	case rung <= rungOf(technique.XYZWing):
		return solver.Hard
	case rung <= rungOf(technique.AIC):
		return solver.Expert
	}
	return solver.Extreme
}

var ladder = technique.Ladder(technique.All)

func rungOf(id technique.ID) int {
	return slices.IndexFunc(ladder, func(t technique.Technique) bool { return t.ID == id })
}

func band(d solver.Difficulty) int { return slices.Index(solver.Difficulties(), d) }
