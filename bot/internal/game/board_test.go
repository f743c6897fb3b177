package game

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

const (
	boardPuzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	boardSolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

var classic = variant.ClassicPuzzle(grid.MustParse(boardPuzzle))

func TestParseMoves(t *testing.T) {
	for text, want := range map[string]string{
		"r3c5=7 r4c1=2":               "r3c5=7 r4c1=2",
		" R3C5 7,\nz4s1 = 2; 123 ":    "r3c5=7 r4c1=2 r1c2=3",
		"r3c5=0 r3c5=x r3c5=. 350":    "r3c5=0 r3c5=0 r3c5=0 r3c5=0",
		"r3c5=841 r3c5+2 r3c5<>14":    "r3c5=148 r3c5+2 r3c5-14",
		"r2=1..000..9 r1c1=4":         "r2c1=1 r2c9=9 r1c1=4",
		"c2: 1.. ... ..9":             "r1c2=1 r9c2=9",
		"b6=1.......9":                "r4c7=1 r6c9=9",
		strings.Repeat(".", 80) + "9": "r9c9=9",
	} {
		if got, err := ParseMoves(text, classic); err != nil || got.String() != want {
			t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestParseMovesNamesWhatItCannotRead(t *testing.T) {
	for text, want := range map[string]ParseError{
		"":                                    {},
		"r1c1=4 r0c1=2":                       {Word: "r0c1=2"},
		"r1c1=40 r1c2=1":                      {Word: "r1c1=40"},
		"r1=12345678":                         {Word: "r1=12345678"},
		"r1=1234567891":                       {Word: "r1=1234567891"},
		"r1c1+0":                              {Word: "r1c1+0"},
		"r1c1=4 undo":                         {Word: "undo"},
		"1234":                                {Word: "1234"},
		strings.Repeat("r1c1=4 ", MaxMoves+1): {TooMany: true},
	} {
		_, err := ParseMoves(text, classic)
		if got, ok := errors.AsType[*ParseError](err); !ok || *got != want {
			t.Errorf("%.30q gives %v, want %v", text, err, &want)
		}
	}
}

func TestTalkIsNotAMove(t *testing.T) {
	for text, want := range map[string]bool{"r3c5=7": true, "R3=534678912": true, "357": false, "r3c5 is hard": false, "is r3c5=7?": false} {
		if StartsWithMove(text, classic) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzTypedMovesSurviveTheLog(f *testing.F) {
	f.Add("r3c5=7 r3c5=77 r1c1-12 r1c1+3 b2=1.......9 350 r9c9=12")
	f.Fuzz(func(t *testing.T, text string) {
		if turn, err := ParseMoves(text, classic); err == nil {
			if again, err := ReadTurn(turn.String()); err != nil || !slices.Equal(again, turn) {
				t.Errorf("%q comes back as %q, %v", turn, again, err)
			}
		}
	})
}

func boardAfter(t *testing.T, turns ...string) Board {
	t.Helper()
	b := Board{Puzzle: classic}
	for _, text := range turns {
		turn, err := ReadTurn(text)
		if text == boardSolution {
			turn, err = ParseMoves(text, classic)
		}
		if err != nil {
			t.Fatal(err)
		}
		b = b.With(turn)
	}
	return b
}

func TestWhatTurnsLeaveInACell(t *testing.T) {
	for _, c := range []struct{ turns, digit, marks string }{
		{"r1c3=4", "4", ""},
		{"r1c3=4|r1c3=0", ".", ""},
		{"r1c3=124|r1c4=2", ".", "14"},
		{"r1c3=124|r1c4=2|undo", ".", "124"},
		{"r1c3=1|r1c4=6 r1c3=4|hint|undo", "1", ""},
		{"undo|undo|r1c3+2", ".", "2"},
		{"auto", ".", "124"},
		{"auto|r1c3-1|r1c4=2", ".", "4"},
		{"auto|r1c3-1|r1c4=2|r1c4=0", ".", "24"},
		{"r1c3+9|auto|auto", ".", "9"},
	} {
		p := boardAfter(t, strings.Split(c.turns, "|")...).Position()
		if digit, marks := p.Entries[2].String(), p.Marks[2].String(); digit != c.digit || marks != c.marks {
			t.Errorf("%s leaves %s and marks %q, want %s and %q", c.turns, digit, marks, c.digit, c.marks)
		}
	}
}

func TestAnUndoneHintStillCounts(t *testing.T) {
	b := boardAfter(t, "hint r1c3=4", "undo", "hint")
	if b.Hints() != 2 || b.CanUndo() || b.Position().Entries[2] != 0 {
		t.Errorf("%d hints, entries %v", b.Hints(), b.Position().Entries)
	}
}

func TestAHintIsPaidUntilTheBoardChanges(t *testing.T) {
	for turns, want := range map[string]bool{
		"hint": true, "hint,auto": true, "auto,hint,auto,auto": true, "hint,r1c3=4,undo": true, "hint,r1c3=4,r1c3=0": true,
		"hint,r1c3^+2": true, "hint,r1c3+2": false, "hint,r1c3=4,hint,undo": true,
		"auto": false, "hint,r1c3=4": false, "hint,r1c3=4,auto": false, "auto,hint,r1c3-4": false, "r1c3=4,hint,undo": false,
	} {
		if got := boardAfter(t, strings.Split(turns, ",")...).HintPaid(); got != want {
			t.Errorf("after %s the hint is paid: %v", turns, got)
		}
	}
}

func TestGivensStay(t *testing.T) {
	b := boardAfter(t, "r1c1=5 r1c2=4 r1c5=0 r1c3=4 auto")
	if got := b.Overwrites(b.Log[0]).String(); got != "r1c2, r1c5" {
		t.Errorf("it overwrites %s", got)
	}
	if got := b.Position().Digits().Line(classic.Size)[:5]; got != "534.7" {
		t.Errorf("the row starts %s", got)
	}
}

func TestSolvedNeedsAFullAndRightBoard(t *testing.T) {
	if !boardAfter(t, boardSolution).Solved() || boardAfter(t, boardSolution, "r1c3=2").Solved() || boardAfter(t, boardSolution, "r1c3=0").Solved() {
		t.Error("the verdict is wrong")
	}
}

func TestMovesInOtherSizes(t *testing.T) {
	for _, c := range []struct {
		size       int
		text, want string
	}{
		{4, "r2=1.3. b4 ...2 r4c1+24", "r2c1=1 r2c3=3 r4c4=2 r4c1+24"},
		{4, "1... .... .... ...4", "r1c1=1 r4c4=4"},
		{4, "r5c1=1", ""},
		{6, "r1c1=7", ""},
		{16, "r16c12=g r1c10-1a c16=a..............b", "r16c12=G r1c10-1A r1c16=A r16c16=B"},
	} {
		size := variant.Square(c.size)
		turn, err := ParseMoves(c.text, &variant.Puzzle{Size: size, Regions: size.Boxes()})
		logged, _ := ReadTurn(turn.String())
		if logged.String() != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%q in size %d gives %q, %v; want %q", c.text, c.size, logged, err, c.want)
		}
	}
}

func TestAnyOtherPuzzleIsSolvedByItsAnswer(t *testing.T) {
	p := &variant.Puzzle{Size: variant.Size{Rows: 1, Columns: 3, Highest: 9}, Unread: true, Answer: variant.Grid{7, 7, 2}}
	for text, want := range map[string]bool{"r1=772": true, "r1=77.": false, "r1=712": false} {
		turn, err := ParseMoves(text, p)
		if got := (Board{Puzzle: p}).With(turn).Solved(); err != nil || got != want {
			t.Errorf("%s: solved is %v, %v", text, got, err)
		}
	}
}
