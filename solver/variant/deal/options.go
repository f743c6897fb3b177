package deal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/sudokubot/solver"
)

// Kind is a sort of rule that can be dealt.
type Kind string

// The kinds.
const (
	Killer   Kind = "killer"
	Jigsaw   Kind = "jigsaw"
	Diagonal Kind = "diagonal"
	Thermo   Kind = "thermo"
	Kropki   Kind = "kropki" // not every possible dot is given
)

// Kinds returns the kinds.
func Kinds() []Kind { return []Kind{Killer, Jigsaw, Diagonal, Thermo, Kropki} }

// Sizes returns the sizes.
func Sizes() []int { return []int{4, 6, 9, 16} }

// DefaultBudget is the work allowed for one puzzle, unless Options say otherwise.
const DefaultBudget = 20_000_000

// Options say what puzzle is wanted. The zero value takes a plain 9x9 of medium difficulty.
type Options struct {
	Size  int
	Kinds []Kind
	// Difficulty is that of the hardest step, as package logic rates it. The default is medium, or
	// easy where nothing harder is dealt.
	Difficulty solver.Difficulty
	// Budget limits the work, in the units of technique.Budget. Raising it changes no puzzle that a
	// lower one finds.
	Budget int64
}

var (
	// ErrNotFound means that the budget ran out before a puzzle met the options.
	ErrNotFound = errors.New("no such puzzle was found within the budget")
	// ErrTooHard means that the difficulty is above the options' Hardest.
	ErrTooHard = errors.New("the difficulty is too high for this size and these rules")
)

// Validate reports an unknown value, or values that do not go together.
func (o Options) Validate() error {
	for _, kind := range o.Kinds {
		if !slices.Contains(Kinds(), kind) {
			return fmt.Errorf("%q is not a kind of puzzle: use one of %v", kind, Kinds())
		}
		if o.Size == 16 && kind != Diagonal {
			return fmt.Errorf("%s is not dealt in size 16: choose a smaller size", kind)
		}
	}
	switch {
	case !slices.Contains(Sizes(), o.size()):
		return fmt.Errorf("%d is not a size that is dealt: use one of %v", o.Size, Sizes())
	case o.Difficulty != "" && band(o.Difficulty) < 0:
		return fmt.Errorf("%q is not a difficulty: use one of %v", o.Difficulty, solver.Difficulties())
	case band(o.Difficulty) > band(o.Hardest()):
		return fmt.Errorf("%w: they go up to %s", ErrTooHard, o.Hardest())
	case o.Budget < 0:
		return errors.New("the budget cannot be negative")
	}
	return nil
}

// Hardest returns the highest difficulty that is dealt with the size and the kinds. A small grid
// has no room for hard steps, and less so the more rules help to fill it.
func (o Options) Hardest() solver.Difficulty {
	kinds := len(slices.Compact(slices.Sorted(slices.Values(o.Kinds))))
	switch size := o.size(); {
	case size == 4, size == 6 && o.has(Killer) && o.has(Thermo):
		return solver.Easy
	case size == 6 && kinds > 2:
		return solver.Medium
	case size == 6, o.has(Killer) && (o.has(Thermo) || kinds > 2):
		return solver.Hard
	}
	return solver.Extreme
}

func (o Options) size() int          { return cmp.Or(o.Size, 9) }
func (o Options) has(kind Kind) bool { return slices.Contains(o.Kinds, kind) }

func (o Options) difficulty() solver.Difficulty {
	return cmp.Or(o.Difficulty, solver.Difficulties()[min(band(solver.Medium), band(o.Hardest()))])
}

func band(d solver.Difficulty) int { return slices.Index(solver.Difficulties(), d) }
