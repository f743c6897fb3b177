package explain

import (
	"strings"
	"testing"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

func TestAClueGivesConcreteReasons(t *testing.T) {
	row, square := []variant.Cell{0, 1, 2, 3}, []variant.Cell{0, 1, 16, 17}
	for _, c := range []struct {
		rule variant.Rule
		// marks are those of the rule's first cells.
		marks, en, de string
	}{
		{
			variant.Rule{ID: variant.Renban, Cells: row}, "12356 123456 12356 12356",
			"Its digits can only be 1–4, 2–5 or 3–6, so it needs the 4, and only r1c2 can take that. That leaves 4 for r1c2.",
			"Das geht nur als 1–4, 2–5 oder 3–6. Die 4 ist also dabei, und sie passt nur in r1c2.",
		},
		{
			variant.Rule{ID: variant.Renban, Cells: row[:3]}, "12",
			"With the candidates left, its digits can only be 1–3 or 2–4. So remove 5 and 6 from r1c2 and r1c3.", "nur als 1–3 oder 2–4",
		},
		{
			variant.Rule{ID: variant.Quadruple, Cells: square, Digits: []variant.Digit{1, 2}}, "23456 23456 23456",
			"Only r2c2 can take the 1. That leaves 1 for r2c2.", "Die 1 passt nur in r2c2.",
		},
		{
			variant.Rule{ID: variant.Quadruple, Cells: square, Digits: []variant.Digit{1, 2}}, "3456 3456",
			"It still needs 1 and 2, and that fills r2c1 and r2c2.", "Das füllt r2c1 und r2c2.",
		},
		{
			variant.Rule{ID: variant.Arrow, Value: 1, Cells: row[:3]}, "",
			"r1c1 is at most 6 and r1c3 is at least 1, so r1c2 is at most 5. The same goes for r1c3. r1c2 + r1c3 is at least 3, so r1c1 is at least 3. So",
			"r1c2 + r1c3 ist mindestens 3, also ist r1c1 mindestens 3.",
		},
		{
			variant.Rule{ID: variant.LittleKiller, Value: 7, Cells: []variant.Cell{2, 17, 32}}, "135 135 12345",
			"If r3c1 were 2, r1c3 + r2c2 would have to be 5, and the remaining candidates can't make that sum.", "müsste r1c3 + r2c2 genau 5 sein",
		},
		{
			variant.Rule{ID: variant.Between, Cells: row[:3]}, "12 23456 56",
			"If r1c2 were 6, no digits in the other cells could do that. So remove 6 from r1c2.", "Wäre r1c2 eine 6",
		},
		{
			variant.Rule{ID: variant.Between, Cells: row[:3]}, "12 2345 45",
			"If r1c2 were 5, that could not be done with r1c1 (1 or 2) and r1c3 (4 or 5).", "ginge das mit r1c1 (1 oder 2) und r1c3 (4 oder 5) nicht",
		},
	} {
		p := (&variant.Puzzle{Size: variant.Square(6), Regions: variant.Square(6).Boxes(), Rules: []variant.Rule{c.rule}}).Start()
		for i, marks := range strings.Fields(c.marks) {
			for _, sign := range marks {
				p.Marks[c.rule.Cells[i]] |= variant.Digit(sign - '0').Set()
			}
		}
		r, err := logic.Hint(t.Context(), p, logic.Options{Level: technique.Singles})
		if err != nil || len(r.Steps) == 0 {
			t.Fatalf("%v has no step: %v", c.rule, err)
		}
		for language, want := range map[string]string{"en": c.en, "de": c.de} {
			if got := In(locale.For(language)).VariantStep(r.Start, r.Steps[0]); !strings.Contains(got, want) {
				t.Errorf("%q is missing from %q", want, got)
			}
		}
	}
}
