package variant

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/solver/grid"
)

func TestEveryCellIsItsOwnSetAndHasAName(t *testing.T) {
	for c := range Square(MaxSize).Cells().All() {
		named, err := ParseCell(c.String())
		if s := c.Set(); err != nil || named != c || s.Len() != 1 || !s.Has(c) || s.First() != c {
			t.Errorf("%v: named %v, set %v, %v", c, named, s, err)
		}
	}
	for _, name := range []string{"", "r0c1", "r1c17", "r1", "1c1", "r+1c1", "r1c1c1"} {
		if c, err := ParseCell(name); err == nil {
			t.Errorf("%q is read as %v", name, c)
		}
	}
}

func TestBoxesCoverTheGrid(t *testing.T) {
	for n, last := range map[int]string{4: "r3c3", 6: "r5c4", 7: "r7c1", 8: "r7c5", 9: "r7c7", 12: "r10c9", 15: "r13c11", 16: "r13c13"} {
		var all Cells
		boxes := Square(n).Boxes()
		for _, box := range boxes {
			all = all.Or(box)
		}
		if all != Square(n).Cells() || all.Len() != n*n || boxes[n-1].First().String() != last {
			t.Errorf("size %d has the boxes %v", n, boxes)
		}
	}
}

func TestAClassicPositionIsTheSameInBothTypes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var classic grid.Position
		for range 20 {
			classic.Givens[random.IntN(81)] = grid.Digit(random.IntN(10))
		}
		p, board := PositionOf(classic), classic.Board()
		var clashing grid.Cells
		for _, clash := range classic.Givens.Clashes() {
			clashing = clashing.Or(clash.Cells)
		}
		if !p.IsClassic() || p.Classic() != classic || p.Clashes().Classic() != clashing || p.WithCandidates().Classic() != board.Position() {
			t.Fatalf("%v differs", classic.Givens)
		}
	}
}

// Stored games hold this form.
func TestAPuzzleKeepsItsJSON(t *testing.T) {
	const blanks = "................................................................................"
	const stored = `{"size":{"rows":4,"columns":4,"highest":4},"givens":"3` + blanks + `","regions":[["r1c1","r2c2"]],` +
		`"rules":[{"id":"killer","cells":["r1c2","r1c3"],"value":5},{"id":"quadruple","digits":[1,4]}],"title":"Small"}`
	var p Puzzle
	if err := json.Unmarshal([]byte(stored), &p); err != nil {
		t.Fatal(err)
	}
	if p.Givens[0] != 3 || !slices.Equal(p.Rules[0].Cells, []Cell{1, 2}) || p.IsClassic() {
		t.Errorf("it is read as %+v", p)
	}
	if again, err := json.Marshal(&p); err != nil || string(again) != stored {
		t.Errorf("it is written as %s, %v", again, err)
	}
}
