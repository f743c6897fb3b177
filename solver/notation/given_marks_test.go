package notation

import (
	"strings"
	"testing"

	"example.com/sudokubot/solver/variant"
)

// withMarks reads a 4x4 with two solutions, of which the marks in r1c1 leave one.
func withMarks(t *testing.T, rules, cell string) variant.Position {
	t.Helper()
	link, _ := LongLink(`{"metadata":{"rules":"` + rules + `"},"cells":[
		[{"centremarks":[1,3]},` + cell + `,{"value":3},{"value":4}],
		[{"value":3},{"value":4},{"value":1},{"value":2}],
		[{},{},{"value":4},{"value":3}],
		[{"value":4},{"value":3},{"value":2},{"value":1}]]}`)
	return understood(t, link)
}

func understood(t *testing.T, link string) (p variant.Position) {
	t.Helper()
	for read, err := range Read(strings.NewReader(link)) {
		if err == nil {
			p, err = Understand(t.Context(), read.Position())
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func TestMarksThatTheRulesSpeakOfAreClues(t *testing.T) {
	p := withMarks(t, "Digits in the cells are all potential candidates for that cell.", "{}")
	for _, p := range []variant.Position{p, understood(t, SudokuPad(p))} {
		if p.Unread || p.HasMarks() || p.Answer[0] != 1 || len(p.Rules) != 1 || p.Drawings[0].Words() != "13" {
			t.Errorf("the puzzle is %+v", p.Puzzle)
		}
	}
}

func TestASettersMarksAreDrawnForOthersButNotAPlayers(t *testing.T) {
	if p := AsSet(withMarks(t, "Normal rules.", "{}")); len(p.Drawings) != 1 || p.Drawings[0].Words() != "13" {
		t.Errorf("a setter's marks are drawn as %v", p.Drawings)
	}
	if p := AsSet(withMarks(t, "Normal rules.", `{"value":2,"given":false}`)); len(p.Drawings) != 0 {
		t.Errorf("a player's marks are drawn as %v", p.Drawings)
	}
}
