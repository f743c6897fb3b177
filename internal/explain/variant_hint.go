package explain

import (
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// VariantWhereToLook is the gentlest nudge, with the cells that it points at. They hold the step's
// pattern, and do not single out the cell that it fills.
func (w Words) VariantWhereToLook(before variant.Position, s logic.Step) (string, variant.Cells) {
	if s.Classic != nil {
		focus := FocusOf(new(before.Classic().Board()), *s.Classic)
		return w.WhereToLook(focus), variant.SetOf(focus.Cells)
	}
	cells := s.Cells
	for _, k := range s.Clues {
		cells = cells.Or(variant.CellsOf(k.Cells...))
	}
	for _, link := range s.Chain {
		cells = cells.With(link.Cell)
	}
	named := s.Clues
	if cells.Len() <= 1 {
		row := cells.First().Row()
		cells, named = before.Row(row), []logic.Clue{{Rule: variant.Rule{ID: logic.Row, Value: row + 1}}}
	}
	if len(named) == 1 && isNumbered(named[0]) && len(s.Chain) == 0 {
		return w.say("hint.at-houses", vars{"Houses": w.VariantClue(named[0])}), cells
	}
	return w.say("anypuzzle.look", nil), cells
}

// isNumbered reports whether a clue is a house that goes by its number.
func isNumbered(k logic.Clue) bool {
	return k.ID == logic.Row || k.ID == logic.Column || k.ID == logic.Box
}

// VariantWhySingle gives the reason for a single without its conclusion.
func (w Words) VariantWhySingle(s logic.Step) string {
	values, key := vars{"Cell": s.Place.Cell}, "marks.naked-single"
	if len(s.Clues) > 0 {
		values["House"], key = w.VariantClue(s.Clues[0]), "hint.why."+string(s.Technique)
	}
	return w.Titled(s.Technique, w.say(key, values), "", 0)
}

// VariantPlaced announces a step's digit, and for a single the reason that the hint has held back.
func (w Words) VariantPlaced(before variant.Position, s logic.Step) string {
	text := w.say("hint.placed", vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit})
	if s.Level == technique.Singles {
		return text + " " + teller{w, &before}.reason(s, longestStep)
	}
	return text
}
