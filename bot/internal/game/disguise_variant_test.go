package game

import (
	"testing"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

func TestALiveVariantIsKnownInDisguise(t *testing.T) {
	dealt := func(seed uint64) *variant.Puzzle {
		p, err := deal.New(t.Context(), seed, Kind{Variant: deal.Killer, Size: 6}.Wish(""))
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	live, other := dealt(1), dealt(2)
	lacksACage := *live
	lacksACage.Rules = live.Rules[1:]
	var mirrored variant.Grid
	for c := range live.Cells().All() {
		mirrored[turned(c, 6, 2)] = 7 - live.Answer[c]
	}
	for name, c := range map[string]struct {
		puzzle   *variant.Puzzle
		solution variant.Grid
		want     bool
	}{
		"itself": {live, live.Answer, true}, "without a cage": {&lacksACage, variant.Grid{}, true},
		"mirrored and relabelled": {other, mirrored, true}, "another": {other, other.Answer, false},
	} {
		if got, err := GivesAwayVariant(t.Context(), c.puzzle.Start(), c.solution, []*variant.Puzzle{live}); err != nil || got != c.want {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

func TestAVariantsMarksCanSpellOutALivePuzzle(t *testing.T) {
	classic := variant.ClassicPuzzle(grid.MustParse(".9.2........91...32.5..3...4.....57..1..8..4..58.....1...1..2.76...54........2.1."))
	diagonal := *classic
	diagonal.Rules = []variant.Rule{{ID: variant.Diagonal}}
	blank := variant.ClassicPuzzle(grid.Grid{})
	blank.Rules = []variant.Rule{{ID: variant.Killer, Cells: []variant.Cell{0, 1}}}
	p := blank.Start()
	for c := range classic.Givens.Filled().All() {
		p.Marks[c] = classic.Givens[c].Set()
	}
	for _, live := range []*variant.Puzzle{classic, &diagonal} {
		if got, err := GivesAwayVariant(t.Context(), p, variant.Grid{}, []*variant.Puzzle{live}); err != nil || !got {
			t.Errorf("with the rules %v: %v, %v", live.Rules, got, err)
		}
	}
}
