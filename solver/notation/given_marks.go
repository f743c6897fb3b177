package notation

import (
	"regexp"
	"slices"
	"sync"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/variant"
)

// A link holds a setter's pencil marks in the same way as a player's.

var speaksOfMarks = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(?:given|potential|small) (?:candidates|pencil[ -]?marks)|pencil[ -]?mark sudoku`)
})

// takeGivenMarks makes a rule of the centre marks, if the setter's text says that they are one.
func takeGivenMarks(s *format.Source) {
	hasRule := slices.ContainsFunc(s.Rules, func(r variant.Rule) bool { return r.ID == variant.Pencilmarks })
	if !s.HasMarks() || hasRule || s.Entries != (variant.Grid{}) || !speaksOfMarks().MatchString(s.Text) {
		return
	}
	rules := rulesOfMarks(s.Position)
	s.Rules, s.Drawings = append(s.Rules, rules...), append(s.Drawings, clue.Draw(s.Size, rules)...)
	s.Marks = variant.Marks{}
}

func rulesOfMarks(p variant.Position) (rules []variant.Rule) {
	for c := range p.Open().All() {
		if digits := slices.Collect(p.Marks[c].All()); len(digits) > 0 {
			rules = append(rules, variant.Rule{ID: variant.Pencilmarks, Cells: []variant.Cell{c}, Digits: digits})
		}
	}
	return rules
}

// AsSet returns the start of a puzzle for others to play. The marks in a setter's link may be clues, so
// they are drawn. Those beside entries, or in every open cell, are a player's work.
func AsSet(p variant.Position) variant.Position {
	marks := rulesOfMarks(p.AsCandidates())
	isSetters := p.Title+p.Text != "" && p.Entries == (variant.Grid{})
	if !isSetters || len(marks) == 0 || len(marks) == p.Open().Len() {
		return p.Start()
	}
	drawn := *p.Puzzle
	drawn.Drawings = slices.Concat(p.Drawings, clue.Draw(p.Size, marks))
	return drawn.Start()
}
