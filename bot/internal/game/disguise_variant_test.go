package game

import (
	"testing"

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
