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
	line := []variant.Cell{0, 1, 2, 3, 4, 5}
	for _, c := range []struct {
		rule variant.Rule
		// marks are those of the rule's first cells.
		marks, en, de string
	}{
		{
			variant.Rule{ID: variant.Renban, Cells: row}, "12356 123456 12356 12356",
			"Every such run includes 4, and only r1c2 can take that. So r1c2 is 4.",
			"Die 4 ist in jeder solchen Folge dabei und passt nur in r1c2.",
		},
		{
			variant.Rule{ID: variant.Renban, Cells: row[:3]}, "12",
			"r1c1 is 1 or 2. That leaves 1–3 or 2–4 for the line. So r1c2 and r1c3 are at most 4.", "nur 1–3 oder 2–4",
		},
		{
			variant.Rule{ID: variant.Quadruple, Cells: square, Digits: []variant.Digit{1, 2}}, "23456 23456 23456",
			"It needs the digit 1, and only r2c2 can take that. So r2c2 is 1.", "Die 1 ist dabei und passt nur in r2c2.",
		},
		{
			variant.Rule{ID: variant.Quadruple, Cells: square, Digits: []variant.Digit{1, 2}}, "3456 3456",
			"It still needs 1 and 2, and that fills r2c1 and r2c2.", "Das füllt r2c1 und r2c2.",
		},
		{
			variant.Rule{ID: variant.Arrow, Value: 1, Cells: row[:3]}, "",
			"the sum on the line is at least 1+2 = 3, and r1c1 is at most 6, with only 3 to spare. So r1c1 is at least 3",
			"die Summe auf der Linie ist mindestens 1+2 = 3, und r1c1 ist höchstens 6.",
		},
		{
			variant.Rule{ID: variant.Arrow, Value: 2, Cells: []variant.Cell{0, 1, 2, 3, 4}}, "",
			"can make is 15: 4+5+6 in row 1. So r1c1 is 1.", "ist 15: 4+5+6 in Zeile 1",
		},
		{
			variant.Rule{ID: variant.Sandwich, Value: 14, Cells: line}, "",
			"That is all of 2 to 5. So 1 and 6 are in r1c1/r1c6.",
			"Also stehen 1 und 6 in r1c1/r1c6",
		},
		{
			variant.Rule{ID: variant.Skyscraper, Value: 2, Cells: line}, "",
			"If r1c1 were 6, you would see 1.", "Wäre r1c1 6, sähe man 1.",
		},
		{
			variant.Rule{ID: variant.LittleKiller, Value: 7, Cells: []variant.Cell{2, 17, 32}}, "135 135 12345",
			"r1c3, r2c2 and r3c1 can only be 1-3-3, 1-5-1, 3-1-3 or 5-1-1. So r3c1 is 1 or 3.", "nur 1-3-3, 1-5-1, 3-1-3 oder 5-1-1",
		},
		{
			variant.Rule{ID: variant.Between, Cells: row[:3]}, "12 23456 56",
			"6 can't lie between two digits", "6 liegt nie zwischen zwei Ziffern",
		},
		{
			variant.Rule{ID: variant.Between, Cells: row[:3]}, "12 2345 45",
			"r1c1 and r1c3 aren't 6, so r1c2 is 2, 3 or 4.", "r1c1 und r1c3 sind nicht 6",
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

func TestARunNamesTheDigitThatItLacks(t *testing.T) {
	line := variant.Rule{ID: variant.Renban, Cells: []variant.Cell{0, 1, 2, 3}}
	p := &variant.Puzzle{Size: variant.Square(9), Regions: variant.Square(9).Boxes(), Rules: []variant.Rule{line}}
	p.Givens[8] = 7
	before, err := logic.WithCandidates(p.Start())
	if err != nil {
		t.Fatal(err)
	}
	s := logic.Step{
		Technique: logic.ClueLimit, Level: technique.Singles, Clues: []logic.Clue{{Rule: line}},
		Cells: variant.CellsOf(line.Cells...), Because: variant.CellsOf(line.Cells...),
		Remove: []variant.Candidate{{Cell: 0, Digit: 8}},
	}
	const want = "A run with 8 needs 7. r1c2, r1c3 and r1c4 see 7. So r1c1 isn't 8."
	if got := In(locale.For("en")).VariantStep(before, s); !strings.HasSuffix(got, want) {
		t.Errorf("%q does not end with %q", got, want)
	}
}

func TestLikeArrowsAreSaidOnce(t *testing.T) {
	p := &variant.Puzzle{Size: variant.Square(9), Regions: variant.Square(9).Boxes()}
	var both logic.Step
	for _, cells := range [][]variant.Cell{{51, 34, 17, 0}, {53, 38, 23, 8}} {
		arrow := variant.Rule{ID: variant.Arrow, Value: 1, Cells: cells}
		p.Rules = append(p.Rules, arrow)
		both.Parts = append(both.Parts, logic.Step{
			Technique: logic.ClueLimit, Level: technique.Singles, Clues: []logic.Clue{{Rule: arrow}},
			Because: variant.CellsOf(cells...), Remove: []variant.Candidate{{Cell: cells[0], Digit: 5}},
			Shares: []logic.Share{{Cells: variant.CellsOf(cells[1:]...), Limit: 6, Digits: 0b111}},
		})
	}
	const want = "Each of the arrows r4c4–r1c1 and r4c6–r1c9 has 3 cells that see each other. " +
		"They make at least 1+2+3 = 6. So r4c4 and r4c6 aren't 5."
	if got := In(locale.For("en")).VariantStep(p.Start().WithCandidates(), both); got != want {
		t.Errorf("two arrows are told as %q", got)
	}
}
