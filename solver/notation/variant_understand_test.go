package notation_test

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

const (
	solved = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	// twoWays lacks a rectangle of 1 and 3, in r4c6, r4c9, r5c6 and r5c9.
	twoWays = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"
)

var settles = rule(variant.Killer, 7, 45, 46)

func gridOf(t *testing.T, line string) variant.Grid {
	t.Helper()
	g, err := variant.ParseGrid(line, nine)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// through passes a puzzle through a link and the gate.
func through(t *testing.T, givens, text, answer string, rules ...variant.Rule) *variant.Puzzle {
	t.Helper()
	p := puzzleWith(rules...)
	p.Givens, p.Text = gridOf(t, givens), text
	p.Unread = len(rules) == 0 // or else it is written as a classic, without its text
	if answer != "" {
		p.Answer = gridOf(t, answer)
	}
	return understand(t, read(t, notation.SudokuPadWithAnswer(p.Start())).Puzzle)
}

func TestRulesWithProseNeedExactlyOneSolution(t *testing.T) {
	const text = "Normal sudoku rules apply. Cages show their sums. Set for my aunt's birthday!"
	for _, answer := range []string{"", solved} {
		if p := through(t, twoWays, text, answer, settles); p.Unread || p.Answer != gridOf(t, solved) {
			t.Errorf("with the answer %q, it is read as %+v", answer, p)
		}
	}
	for name, cage := range map[string]variant.Rule{"two": rule(variant.Killer, 8, 11, 12), "no": rule(variant.Killer, 8, 45, 46)} {
		if p := through(t, twoWays, text, "", cage); !p.Unread || p.Readings != nil {
			t.Errorf("a puzzle with %s solutions is understood", name)
		}
		if through(t, twoWays, "", "", cage).Unread {
			t.Errorf("a draft with %s solutions gets no ordinary verdict", name)
		}
	}
}

func TestTwoReadingsWithDifferentSolutionsLeaveThePuzzleUnread(t *testing.T) {
	p := puzzleWith()
	p.Givens, p.Unread, p.Readings = gridOf(t, twoWays), true, [][]variant.Rule{{}, {settles}, {rule(variant.Killer, 9, 45, 46)}}
	if !understand(t, p).Unread {
		t.Error("one of two solutions was chosen")
	}
	p.Answer = gridOf(t, solved)
	if !sameRules(understand(t, p).Rules, p.Readings[1]) {
		t.Error("the answer does not decide")
	}
}

func TestAnAnswerThatDisagreesLeavesThePuzzleUnread(t *testing.T) {
	for _, text := range []string{"", "Cages show their sums."} {
		if p := through(t, twoWays, text, solved, rule(variant.Killer, 9, 45, 46)); !p.Unread || p.Answer != gridOf(t, solved) {
			t.Errorf("with the text %q, it is read as %+v", text, p)
		}
	}
}

func TestProseThatChangesARuleLeavesThePuzzleUnread(t *testing.T) {
	for _, text := range []string{
		"Cages show their sums. Nine cells are doublers.", "Each cage shows the product of its digits.", "Cages show their sums, but one clue is wrong.",
		"Digits may repeat within a cage, which shows their sum.", "Fill the grid with the digits 0-8.", "A cage shows how many of its digits are odd.",
		"Cages show their sums. Digits in the middle row count double.", "Every cage total is off by one.", "One of the cages is a liar.",
	} {
		if !through(t, twoWays, text, "", settles).Unread {
			t.Errorf("%q is understood", text)
		}
	}
}

func TestAClassicStaysAClassic(t *testing.T) {
	for text, want := range map[string]bool{
		"Normal sudoku rules apply (1-9 once each in every row, column and 3x3 box).": true,
		"Normal sudoku rules apply. Knights may not see their twins.":                 false,
		"Es gelten ganz eigene Regeln.":                                               false,
	} {
		if got := through(t, twoWays, text, "").IsClassic(); got != want {
			t.Errorf("%q is a classic: %t", text, got)
		}
	}
	oneWay := "." + solved[1:]
	if !through(t, oneWay, "Thanks to all my testers.", "").IsClassic() || through(t, oneWay, "Each corner digit must be a cube.", "").IsClassic() {
		t.Error("a greeting is not told from a rule")
	}
}

func TestUnderstandChangesNoPuzzleAndEndsWithItsContext(t *testing.T) {
	p := puzzleWith(settles)
	p.Unread, p.Readings = true, [][]variant.Rule{p.Rules}
	before := *p
	if understand(t, p); !reflect.DeepEqual(*p, before) {
		t.Error("the puzzle was changed")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := notation.Understand(ctx, p.Start()); !errors.Is(err, context.Canceled) {
		t.Errorf("it ends with %v", err)
	}
}

func TestALinkGivesNoAnswerAway(t *testing.T) {
	p := puzzleWith(settles)
	p.Givens, p.Answer, p.Title, p.Author = gridOf(t, twoWays), gridOf(t, solved), "Füchse 🦊", "Ann"
	position := p.Start()
	position.Entries[variant.CellAt(3, 5)], position.Marks[variant.CellAt(3, 8)], position.Notes[variant.CellAt(4, 8)] = 1, 0b101, 0b1
	for _, p.Unread = range []bool{false, true} {
		got := read(t, notation.SudokuPad(position))
		if got.Answer != (variant.Grid{}) || got.Digits() != position.Digits() || got.Marks != position.Marks || got.Notes != position.Notes || got.Title != p.Title {
			t.Errorf("it is read back as %+v", got.Puzzle)
		}
		if read(t, notation.SudokuPadWithAnswer(position)).Answer != p.Answer {
			t.Error("the answer is lost")
		}
	}
}
