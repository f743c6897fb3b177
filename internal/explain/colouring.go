package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// colourNames are the colours in which a picture paints the roles.
var colourNames = map[technique.Role]string{
	technique.First: "blue", technique.Second: "orange", technique.Third: "grey", technique.Fourth: "turquoise",
}

func (w Words) colourOf(p technique.Part) string {
	return w.say("step.colours.name."+colourNames[p.Role], nil)
}

// shownColour is the colour of one of a step's sets, or nothing if a later set is painted over it.
func (w Words) shownColour(sets []technique.Part, i int) string {
	if slices.ContainsFunc(sets[i+1:], func(later technique.Part) bool { return later.Cells.Meets(sets[i].Cells) }) {
		return ""
	}
	return w.colourOf(sets[i])
}

// colouring tells one or more conclusions from the same colours.
func (w Words) colouring(steps ...technique.Step) string {
	painted, digit := steps[0].Colouring(), steps[0].Digits
	text := w.say("step.colours.first", vars{"Digit": digit, "A": painted.Cells(technique.First), "B": painted.Cells(technique.Second)})
	if !painted.Theirs.Cells.Empty() {
		text += " " + w.say("step.colours.second", vars{"C": painted.Cells(technique.Third), "D": painted.Cells(technique.Fourth)})
	}
	for _, s := range steps {
		text += " " + w.colourConclusion(s)
	}
	return text
}

func (w Words) colourConclusion(s technique.Step) string {
	colours := s.Colouring()
	values := vars{"Digit": s.Digits, "Mine": w.colourOf(colours.Mine), "MyOpposite": w.colourOf(colours.MyOpposite)}
	touch := func(other technique.Part) string {
		mine, theirs, _ := colours.Mine.Touches(other)
		return w.say("step.colours.touch", vars{"A": w.coloured(mine, colours.Mine), "B": w.coloured(theirs, other)})
	}
	switch {
	case s.Technique == technique.MultiColouring && s.Form == technique.Wrap:
		values["Touch"], values["Again"] = touch(colours.Theirs), touch(colours.TheirOpposite)
	case s.Technique == technique.MultiColouring:
		values["Touch"], values["TheirOpposite"] = touch(colours.Theirs), w.colourOf(colours.TheirOpposite)
		values["Trapped"] = w.trapped(s, colours.MyOpposite, colours.TheirOpposite)
	case s.Form == technique.Wrap:
		values["Touch"] = touch(colours.Mine)
	default:
		values["Trapped"] = w.trapped(s, colours.Mine, colours.MyOpposite)
	}
	return w.say("step.colours."+string(s.Technique)+"."+string(s.Form), values)
}

func (w Words) coloured(c grid.Cell, colour technique.Part) string {
	return c.String() + " (" + w.colourOf(colour) + ")"
}

// trapped names, for each cell that loses the digit, a cell of each colour that it sees.
func (w Words) trapped(s technique.Step, one, other technique.Part) string {
	var clauses []string
	for left := s.Remove; len(left) > 0; {
		a, b := one.Cells.And(left[0].Cell.Peers()).First(), other.Cells.And(left[0].Cell.Peers()).First()
		var cells grid.Cells
		left = slices.DeleteFunc(slices.Clone(left), func(c grid.Candidate) bool {
			if c.Cell.Sees(a) && c.Cell.Sees(b) {
				cells = cells.With(c.Cell)
			}
			return cells.Has(c.Cell)
		})
		clauses = append(clauses, w.say("step.colours.trapped", vars{
			"N": cells.Len(), "Cells": w.voice.Cells(cells), "A": w.coloured(a, one), "B": w.coloured(b, other),
		}))
	}
	return strings.Join(clauses, "; ")
}
