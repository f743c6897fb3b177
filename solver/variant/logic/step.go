package logic

import (
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// The clues that a puzzle has without listing them. The Value of a house is its number, from 1.
const (
	Row       = rules.Row
	Column    = rules.Column
	Box       = rules.Box
	Region    = rules.Region
	HouseSum  = rules.HouseSum
	Leftovers = rules.Leftovers
)

// Clue is a house, a rule, or as much of a rule as matters: two cells of a palindrome, say, or of
// a rule that holds all over the grid.
type Clue struct {
	variant.Rule
	// Sum is set if the ID is HouseSum or Leftovers.
	Sum *Sum `json:"sum,omitempty"`
}

// Sum follows from the rule of 45. Once the sums of Clues are taken from those of Houses, the cells
// Plus, less the cells Minus, come to the clue's Value. In Leftovers, Houses are lines, Clues are
// as many regions, and Plus hold the same digits as Minus.
type Sum struct {
	Houses []variant.Rule `json:"houses"`
	Clues  []variant.Rule `json:"clues"`
	Plus   variant.Cells  `json:"plus"`
	Minus  variant.Cells  `json:"minus,omitzero"`
}

// Step is one deduction with its evidence. It either places one digit or removes candidates.
type Step struct {
	Technique technique.ID `json:"technique"`
	// Level is the least at which the step is found, and Rung its finder's place on the puzzle's ladder.
	Level technique.Level `json:"-"`
	Rung  int             `json:"-"`
	// Clues are what the step argues from, and Cover the groups that it then clears.
	Clues []Clue `json:"clues,omitempty"`
	Cover []Clue `json:"cover,omitempty"`
	// Cells and Digits are the pattern.
	Cells  variant.Cells  `json:"cells,omitzero"`
	Digits variant.Digits `json:"digits,omitzero"`
	// Combinations are the sets of digits that still fit the open cells of a cage.
	Combinations []variant.Digits `json:"combinations,omitempty"`
	// Chain is an assumption, and then what follows from it.
	Chain []Link `json:"chain,omitempty"`
	// Classic is set in place of all these if a classic finder found the step.
	Classic *technique.Step `json:"-"`

	Place  variant.Candidate   `json:"place,omitzero"`
	Remove []variant.Candidate `json:"remove,omitempty"`
}

// Link is a claim in a chain: that Cell holds one of Digits, or if Off is set none of them.
type Link struct {
	Cell   variant.Cell   `json:"cell"`
	Digits variant.Digits `json:"digits"`
	Off    bool           `json:"off,omitempty"`
	// By is the clue that makes it so. Without one, it is the assumption, or all that the cell has left.
	By *Clue `json:"by,omitempty"`
	// LastPlace is set if By is a house that has no other place for the digit.
	LastPlace bool `json:"lastPlace,omitempty"`
	// Broken makes the link a contradiction: By cannot be met, or has no place for Digits. Without
	// By, Cell has no candidate left, or only Digits, which a peer holds.
	Broken bool `json:"broken,omitempty"`
	// Inner is a chain that refutes the opposite claim.
	Inner []Link `json:"inner,omitempty"`
}

// Places reports whether the step places a digit.
func (s Step) Places() bool { return s.Place.Digit != 0 }

func clueOf(k *rules.Clue) Clue {
	clue := Clue{Rule: k.Rule}
	if k.Derived == nil {
		return clue
	}
	clue.Sum = new(Sum)
	for _, h := range k.Derived.Houses {
		clue.Sum.Houses = append(clue.Sum.Houses, h.Rule)
	}
	for _, used := range k.Derived.Clues {
		clue.Sum.Clues = append(clue.Sum.Clues, used.Rule)
	}
	for _, t := range k.Derived.Terms {
		if t.Times > 0 {
			clue.Sum.Plus = clue.Sum.Plus.With(t.Cell)
		} else {
			clue.Sum.Minus = clue.Sum.Minus.With(t.Cell)
		}
	}
	return clue
}
