package locale

import (
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// The command /hint.
const (
	AboutHint      Phrase = "hint.about"
	HintButton     Phrase = "hint.button"
	WhichButton    Phrase = "hint.which-button"
	WhyButton      Phrase = "hint.why-button"
	DigitButton    Phrase = "hint.digit-button"
	NextHintButton Phrase = "hint.next-button"
	Finished       Phrase = "hint.finished"
)

// Focus is where a hint points: at some houses, or else at a digit, or else at its Cells.
type Focus struct {
	Houses []grid.House
	Digit  grid.Digit
	Cells  grid.Cells
	// Start is where to begin, if the cells are too many to name.
	Start grid.Cell
}

// WhereToLook is the gentlest nudge.
func (v Voice) WhereToLook(f Focus) string {
	const mostNamed = 12
	switch {
	case len(f.Houses) > 0:
	case f.Digit != 0:
		return v.Say("hint.at-digit", Vars{"Digit": f.Digit})
	case f.Cells.Len() <= mostNamed:
		return v.Say("hint.at-cells", Vars{"Cells": v.Cells(f.Cells)})
	default:
		return v.Say("hint.at-long-chain", Vars{"Cell": f.Start})
	}
	var names []string
	for _, h := range f.Houses {
		names = append(names, v.House(h))
	}
	return v.Say("hint.at-houses", Vars{"Houses": v.List(names)})
}

// WhichTechnique names a technique and says what it looks for.
func (v Voice) WhichTechnique(id technique.ID) string {
	return v.Say("hint.titled", Vars{"Technique": v.TechniqueTitle(id), "Text": v.TechniqueAbout(id)})
}

// NoHint says why there is no step to offer.
func (v Voice) NoHint(r *solver.Result) string {
	switch {
	case r.Status == solver.Solved:
		return v.Say("solve.complete", nil)
	case r.Status == solver.BudgetSpent:
		return v.Say("hint.budget-spent", nil)
	case r.Solutions == solver.Many:
		return v.Say("hint.none", nil) + " " + v.Text(HasManyAnswers)
	}
	return v.Say("hint.none", nil)
}
